//! A restless load, which shows whether a server lets go of all that it takes up.

use std::cell::RefCell;
use std::error::Error;
use std::ops::Range;
use std::time::Duration;

use clap::{Args, value_parser};
use futures_util::future::join_all;
use rand::seq::IndexedRandom;
use serde::Serialize;
use serde_json::json;
use snake_load::{Plan, Player, Traffic};
use snake_universe::net::{Computer, Format, Refusal, Setup, Wish};
use tokio::time::{Instant, sleep, sleep_until};

use crate::addresses::{deal, loopback_url, made_up_address};
use crate::{MOST_PEOPLE, MOST_ROOMS, MOST_SECONDS, report};

const ARRIVAL_SPREAD: Duration = Duration::from_secs(5);
const STAY_SECONDS: Range<u32> = 3..60;
/// In each second of a stay.
const DROP_CHANCE: f64 = 0.04;
const VANISH_CHANCE: f64 = 0.3;
const QUICK_CHANCE: f64 = 0.3;
/// Of those who do not want quick play.
const HOST_CHANCE: f64 = 0.25;

#[derive(Args)]
pub struct Options {
    /// Such as ws://127.0.0.1:8080/rooms. Players are dealt over several.
    #[arg(long = "url", required = true, value_parser = loopback_url)]
    urls: Vec<String>,
    /// How many are there at once, up to 8000.
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u16).range(1..=MOST_ROOMS * MOST_PEOPLE))]
    visitors: u16,
    /// Up to 3600.
    #[arg(long, default_value_t = 60, value_parser = value_parser!(u64).range(1..=MOST_SECONDS))]
    seconds: u64,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Counts {
    visits: usize,
    admitted: usize,
    seated: usize,
    dropped_lines: usize,
    left: usize,
    vanished: usize,
}

#[derive(Default)]
struct Crowd {
    counts: Counts,
    traffic: Traffic,
    refusals: Vec<Refusal>,
    /// Of the rooms whose makers are still there.
    codes: Vec<String>,
}

pub async fn run(options: Options) -> Result<(), Box<dyn Error>> {
    let crowd = RefCell::new(Crowd::default());
    let began = Instant::now();
    let end = began + Duration::from_secs(options.seconds);
    join_all((0..options.visitors).map(|_| async {
        sleep_until(end.min(began + ARRIVAL_SPREAD.mul_f64(rand::random()))).await;
        while Instant::now() < end {
            visit(&options.urls, &crowd, end).await;
        }
    }))
    .await;
    let Crowd { counts, traffic, refusals, .. } = crowd.into_inner();
    let rates = report::rates(traffic, began.elapsed().as_secs_f64());
    println!("{}", json!({ "counts": counts, "refusals": report::count_by_reason(refusals), "perSecond": rates }));
    Ok(())
}

async fn visit(urls: &[String], crowd: &RefCell<Crowd>, end: Instant) {
    let wish = choose_wish(&crowd.borrow().codes);
    let is_host = matches!(wish, Wish::New(_));
    let number = crowd.borrow().counts.visits;
    crowd.borrow_mut().counts.visits += 1;
    let (urls, forwarded_for) = (deal(urls, number), Some(made_up_address(number)));
    let player = Player::start(Plan { urls, forwarded_for, ..Plan::new("", wish) });

    let (mut code, mut was_seated) = (None, false);
    for _ in 0..rand::random_range(STAY_SECONDS) {
        sleep(Duration::from_secs(1)).await;
        was_seated |= player.with(|client, _| client.seat().is_some());
        if player.refusal().is_some() || Instant::now() >= end {
            break;
        }
        if is_host && code.is_none() {
            code = player.with(|client, _| client.code().map(String::from));
            crowd.borrow_mut().codes.extend(code.clone());
        }
        if rand::random_bool(DROP_CHANCE) {
            player.drop_line();
            crowd.borrow_mut().counts.dropped_lines += 1;
        }
    }
    crowd.borrow_mut().codes.retain(|open| Some(open) != code.as_ref());
    let vanishes = rand::random_bool(VANISH_CHANCE);
    if !vanishes {
        player.leave().await;
    }

    let Crowd { counts, traffic, refusals, .. } = &mut *crowd.borrow_mut();
    if player.with(|client, _| client.member().is_some()) {
        counts.admitted += 1;
        counts.seated += usize::from(was_seated);
        *(if vanishes { &mut counts.vanished } else { &mut counts.left }) += 1;
    }
    *traffic = traffic.plus(1.0, player.traffic());
    refusals.extend(player.refusal());
}

fn choose_wish(codes: &[String]) -> Wish {
    if rand::random_bool(QUICK_CHANCE) {
        return Wish::Quick;
    }
    if let Some(code) = codes.choose(&mut rand::rng()).filter(|_| !rand::random_bool(HOST_CHANCE)) {
        return Wish::Code(code.clone());
    }
    let format = [Format::Duel, Format::Arena, Format::Race][rand::random_range(0..3)];
    let computers = vec![Computer::Novice; rand::random_range(0..2)];
    Wish::New(Box::new(Setup { format, computers, ..Setup::default() }))
}
