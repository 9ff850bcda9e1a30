//! Clients for the baselines. They keep a player's rhythm, since when messages come affects what they cost.

use std::error::Error;
use std::pin::pin;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use clap::Args;
use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use snake_load::{Filler, Flow, PULSE, Traffic, dial, loopback_address, press_delay};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};
use tokio_tungstenite::tungstenite::Message;

use crate::window::{Window, close_with, spread, wait_to_open};
use crate::{MOST_PEOPLE, MOST_ROOMS};

/// A real client's least gap. Like it, a mimic sends the next when it is awake anyway.
const HEARTBEAT_GAP: Duration = Duration::from_millis(400);
/// Colyseus greets a client with this code, and sends no more until it has it back.
const COLYSEUS_JOIN_CODE: u8 = 10;
/// For the last room's connections to open.
const SETTLING: Duration = Duration::from_secs(1);
const MOST_MEAN_BYTES: f64 = 1_000.0;

#[derive(Args)]
pub struct Options {
    /// The traffic to copy: "kinds" from a report of `play`.
    #[arg(long, value_parser = pattern)]
    like: Pattern,
    #[command(flatten)]
    window: Window,
}

#[derive(Clone, Copy)]
struct Pattern {
    heartbeat_bytes: f64,
    turn_bytes: f64,
    turns_per_step: f64,
}

fn pattern(kinds: &str) -> Result<Pattern, String> {
    let Traffic { heartbeats, turns, steps, .. } = serde_json::from_str(kinds).map_err(|error| error.to_string())?;
    let mean_bytes = |flow: Flow| {
        let mean = Some(flow.bytes / flow.messages).filter(|mean| (1.0..=MOST_MEAN_BYTES).contains(mean));
        mean.ok_or(format!("messages must have 1 to {MOST_MEAN_BYTES} bytes"))
    };
    let turns_per_step = turns.messages / steps.messages;
    Ok(Pattern { heartbeat_bytes: mean_bytes(heartbeats)?, turn_bytes: mean_bytes(turns)?, turns_per_step })
}

pub async fn run(options: Options) -> Result<(), Box<dyn Error>> {
    let rooms: Vec<Vec<String>> = serde_json::from_reader(std::io::stdin())?;
    let count = rooms.len();
    if count > MOST_ROOMS as usize || rooms.iter().any(|urls| urls.len() > MOST_PEOPLE as usize) {
        return Err(format!("the most is {MOST_ROOMS} rooms of {MOST_PEOPLE}").into());
    }
    rooms.iter().flatten().try_for_each(|url| loopback_address(url).map(drop))?;

    let traffic = Arc::new(Mutex::new(Traffic::default()));
    for urls in rooms {
        let traffic = Arc::clone(&traffic);
        tokio::spawn(async move {
            wait_to_open(count).await;
            let mimics = urls.into_iter().map(|url| mimic(url, options.like, Arc::clone(&traffic)));
            JoinSet::from_iter(mimics).detach_all();
        });
    }
    sleep(spread(count) + SETTLING).await;
    let rates = options.window.measure(|| *traffic.lock().expect("counting cannot panic")).await;
    close_with(json!({ "perSecond": rates })).await;
    Ok(())
}

/// Ends with its connection, which then shows as traffic that is missing.
async fn mimic(url: String, pattern: Pattern, traffic: Arc<Mutex<Traffic>>) -> Option<()> {
    let mut socket = dial(&url, None).await?;
    if socket.next().await?.ok()?.into_data().first() == Some(&COLYSEUS_JOIN_CODE) {
        socket.send(Message::binary(vec![COLYSEUS_JOIN_CODE])).await.ok()?;
    }
    let mut stepped_at = Instant::now();
    // Real players' heartbeats have drifted apart by the time that their game begins.
    let mut heartbeat_at = stepped_at + HEARTBEAT_GAP.mul_f64(rand::random());
    let (mut pulse_at, mut press_at) = (stepped_at, None);
    let mut alarm = pin!(sleep(Duration::ZERO));
    loop {
        tokio::select! {
            biased;
            message = socket.next() => match message?.ok()? {
                Message::Binary(bytes) if Filler::Echo.is(&bytes) => traffic.lock().ok()?.echoes.note(&bytes),
                Message::Binary(bytes) if Filler::Step.is(&bytes) => {
                    traffic.lock().ok()?.steps.note(&bytes);
                    let step = std::mem::replace(&mut stepped_at, Instant::now()).elapsed();
                    press_at = (rand::random::<f64>() < pattern.turns_per_step).then(|| stepped_at + press_delay(step));
                }
                _ => {}
            },
            () = &mut alarm => {}
        }
        let now = Instant::now();
        if heartbeat_at <= now {
            heartbeat_at = now + HEARTBEAT_GAP;
            let heartbeat = Filler::Sent.of_mean_size(pattern.heartbeat_bytes);
            traffic.lock().ok()?.heartbeats.note(&heartbeat);
            socket.send(Message::binary(heartbeat)).await.ok()?;
        }
        if press_at.take_if(|at| *at <= now).is_some() {
            let turn = Filler::Sent.of_mean_size(pattern.turn_bytes);
            traffic.lock().ok()?.turns.note(&turn);
            socket.send(Message::binary(turn)).await.ok()?;
        }
        if pulse_at <= now {
            pulse_at = now + PULSE;
        }
        let wake_at = press_at.map_or(pulse_at, |at| pulse_at.min(at));
        if wake_at != alarm.deadline() {
            alarm.as_mut().reset(wake_at);
        }
    }
}
