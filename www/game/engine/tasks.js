// Giving way to the browser's other work.

/** Unlike a timer, a message is not delayed in a background tab. @param {() => void} task */
export function afterOtherTasks(task) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    task();
  };
  port2.postMessage(undefined);
}
