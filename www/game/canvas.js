// snake-universe/canvas

export { mount } from "./shim.js";
