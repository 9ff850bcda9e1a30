//! A steady load: rooms that play one arena or meadow after another.

use std::collections::HashMap;
use std::error::Error;
use std::rc::Rc;
use std::time::Duration;

use clap::{Args, value_parser};
use futures_util::future::join_all;
use serde_json::json;
use snake_load::{Plan, Player};
use snake_universe::net::{Client, Computer, Format, Line, Phase, Request, Setup, Wish};
use tokio::time::{Instant, sleep};

use crate::addresses::{deal, loopback_url, made_up_address};
use crate::window::{Window, close_with, wait_to_open};
use crate::{MOST_PEOPLE, MOST_ROOMS, report};

/// For a room's code, and for the games to begin.
const PATIENCE: Duration = Duration::from_secs(10);
const GLANCE: Duration = Duration::from_millis(100);
const HOST_GLANCE: Duration = Duration::from_millis(500);

#[derive(Args)]
pub struct Options {
    /// Such as ws://127.0.0.1:8080/rooms. Players are dealt over several.
    #[arg(long = "url", required = true, value_parser = loopback_url)]
    urls: Vec<String>,
    /// Where all but each room's host go instead.
    #[arg(long = "guest-url", value_parser = loopback_url)]
    guest_urls: Vec<String>,
    /// Up to 1000.
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u16).range(1..=MOST_ROOMS))]
    rooms: u16,
    /// In each room, up to 8.
    #[arg(long, default_value_t = 8, value_parser = value_parser!(u8).range(1..=MOST_PEOPLE))]
    people: u8,
    /// In each room, with commas: novice, rival or master.
    #[arg(long, value_delimiter = ',', value_parser = computer)]
    computers: Vec<Computer>,
    /// Of the board.
    #[arg(long)]
    width: Option<u32>,
    /// Of the board.
    #[arg(long)]
    height: Option<u32>,
    /// Meadows, whose computers have the other seats.
    #[arg(long, conflicts_with_all = ["computers", "quick"])]
    meadow: bool,
    /// As many people ask for quick play instead, and the server makes up the rooms.
    #[arg(long, conflicts_with_all = ["computers", "width", "height"])]
    quick: bool,
    #[command(flatten)]
    window: Window,
}

fn computer(name: &str) -> serde_json::Result<Computer> {
    serde_json::from_value(name.into())
}

pub async fn run(options: Options) -> Result<(), Box<dyn Error>> {
    let Options { width, height, .. } = options;
    let format = if options.meadow { Format::Meadow } else { Format::Arena };
    let setup = Setup { format, computers: options.computers.clone(), width, height, ..Setup::default() };
    let people = usize::from(options.people);
    let snakes = people + setup.computers_beside(people).len();
    let seats = setup.seats().map_err(|objection| format!("a server would turn these rules down: {objection:?}"))?;
    if !options.quick && !(2..=seats).contains(&snakes) {
        return Err(format!("this board takes 2 to {seats} snakes, not {snakes}").into());
    }

    let rooms = join_all((0..options.rooms).map(|room| open_room(room.into(), &options, &setup))).await;
    let players = rooms.concat();
    let deadline = Instant::now() + PATIENCE;
    let is_settled = |player: &Rc<Player>| player.refusal().is_some() || player.with(is_playing);
    while !players.iter().all(is_settled) && Instant::now() < deadline {
        sleep(GLANCE).await;
    }

    let rates = options.window.measure(|| players.iter().map(|player| player.traffic()).sum()).await;
    let mut is_playing_by_code = HashMap::new();
    for player in &players {
        if let Some(code) = player.with(|client, _| client.code().map(String::from)) {
            *is_playing_by_code.entry(code).or_insert(true) &= player.with(is_playing);
        }
    }
    close_with(json!({
        "roomsPlaying": is_playing_by_code.values().filter(|&&is_playing| is_playing).count(),
        "peoplePlaying": players.iter().filter(|player| player.with(is_playing)).count(),
        "refusals": report::count_by_reason(players.iter().filter_map(|player| player.refusal())),
        "perSecond": rates,
    }))
    .await;
    Ok(())
}

async fn open_room(room: usize, options: &Options, setup: &Setup) -> Vec<Rc<Player>> {
    let people = usize::from(options.people);
    let start = |person: usize, wish: Wish, leader: Option<Rc<Player>>| {
        let is_always_ready = options.quick || person > 0;
        let urls = if person == 0 || options.guest_urls.is_empty() { &options.urls } else { &options.guest_urls };
        let (urls, forwarded_for) = (deal(urls, room + person), Some(made_up_address(room)));
        Rc::new(Player::start(Plan { urls, forwarded_for, is_always_ready, leader, ..Plan::new("", wish) }))
    };
    wait_to_open(options.rooms.into()).await;
    if options.quick {
        return (0..people).map(|person| start(person, Wish::Quick, None)).collect();
    }
    let host = start(0, Wish::New(Box::new(setup.clone())), None);
    let Some(code) = code_of(&host).await else { return vec![host] };
    tokio::task::spawn_local(begin_when_full(Rc::clone(&host), people));
    let guests = (1..people).map(|person| start(person, Wish::Code(code.clone()), Some(Rc::clone(&host))));
    guests.chain([Rc::clone(&host)]).collect()
}

async fn code_of(host: &Player) -> Option<String> {
    let deadline = Instant::now() + PATIENCE;
    while host.refusal().is_none() && Instant::now() < deadline {
        sleep(GLANCE).await;
        if let Some(code) = host.with(|client, _| client.code().map(String::from)) {
            return Some(code);
        }
    }
    None
}

/// A host who was always ready would begin with the first guest, and leave the others to watch.
async fn begin_when_full(host: Rc<Player>, people: usize) {
    loop {
        host.with(|client, _| {
            if client.roster().phase != Phase::Playing && client.roster().members.len() == people {
                client.request(Request::Ready(true));
            }
        });
        sleep(HOST_GLANCE).await;
    }
}

/// Whether it is connected, and steers a snake in a game whose steps have begun.
fn is_playing(client: &mut Client, now: f64) -> bool {
    let has_begun = client.round().is_some() && client.count(now) == 0;
    let steers = client.seat().is_some_and(|seat| !client.seats()[seat].is_minded);
    has_begun && steers && client.roster().phase == Phase::Playing && client.line(now) == Line::Live
}
