//! JavaScript values, checked and turned into typed ones. wasm-bindgen's own conversions would turn −1 into 4294967295.

use wasm_bindgen::prelude::*;

use super::error::{Allowed, bad_value, unknown_option};
use super::js::{Array, JsString, Object};
use super::names;
use crate::pilot::{PILOTS, Pilot};
use crate::{Contest, Direction, Edges, Level, Limit, Mode, Options, Rules, Speed, Twists};
use crate::{level, replay};

const OPTIONS: [&str; 14] = [
    "mode",
    "width",
    "height",
    "edges",
    "tail",
    "start_length",
    "foods",
    "goal",
    "speed",
    "seed",
    "level",
    "snakes",
    "contest",
    "twists",
];

pub(super) const fn any_u32(option: &'static str) -> Limit {
    Limit { option, min: 0, max: u32::MAX }
}

/// The options, and the seed if there is one. An option that is `undefined` counts as left out.
pub(super) fn options(object: &JsValue) -> Result<(Options, Option<u32>), JsValue> {
    let mut options = Options::default();
    let mut seed = None;
    let mut start_length = JsValue::UNDEFINED;
    let mut snakes = JsValue::UNDEFINED;
    if object.is_undefined() {
        return Ok((options, seed));
    }
    if !object.is_object() || object.is_array() {
        return Err(bad_value("options", object, Allowed::Kind("a plain object")));
    }
    for key in Object::keys(object).iter() {
        let value = object.unchecked_ref::<Object>().get(&key)?;
        if value.is_undefined() {
            continue;
        }
        match key.as_string().unwrap_or_default().as_str() {
            "mode" => options.mode = choice("mode", &value, &Mode::ALL.map(|mode| (mode.name(), mode)))?,
            "width" => options.width = Some(whole(&value, Limit::WIDTH)?),
            "height" => options.height = Some(whole(&value, Limit::HEIGHT)?),
            "edges" => options.edges = Some(choice("edges", &value, &Edges::NAMED)?),
            "tail" => options.tail = Some(choice("tail", &value, &names::TAILS)?),
            "start_length" => start_length = value,
            "foods" => options.foods = Some(whole(&value, Limit::FOODS)?),
            "goal" => options.goal = Some(whole(&value, any_u32("goal"))?),
            "speed" => options.speed = speed(&value)?,
            "seed" => seed = Some(whole(&value, any_u32("seed"))?),
            "level" => options.level = Some(level(&value)?),
            "snakes" => snakes = value,
            "contest" => options.contest = Some(choice("contest", &value, &Contest::NAMED)?),
            "twists" => options.twists = Some(twists(&value)?),
            unknown => return Err(unknown_option(unknown, &value, &OPTIONS)),
        }
    }
    if !snakes.is_undefined() {
        options.snakes = Some(whole(&snakes, Limit::snakes(options.contest))?);
    }
    if !start_length.is_undefined() {
        // It is read last, because its limit depends on the board.
        let open_cells = Rules::new(&options)?.open_cells();
        options.start_length = Some(whole(&start_length, Limit::start_length(open_cells))?);
    }
    Ok((options, seed))
}

fn as_whole(value: &JsValue, limit: Limit) -> Option<u32> {
    let number = value.as_f64()?;
    limit.check(number as u32).ok().filter(|&whole| f64::from(whole) == number)
}

pub(super) fn whole(value: &JsValue, limit: Limit) -> Result<u32, JsValue> {
    as_whole(value, limit).ok_or_else(|| bad_value(limit.option, value, Allowed::Numbers(limit)))
}

fn place_among(value: &JsValue, names: &[&str]) -> Option<usize> {
    let text = value.as_string()?;
    names.iter().position(|&name| name == text)
}

/// The one of `choices` that `value` names.
pub(super) fn choice<T: Copy>(option: &str, value: &JsValue, choices: &[(&str, T)]) -> Result<T, JsValue> {
    /// Not generic, so that the wasm has it once.
    fn place_of(option: &str, value: &JsValue, names: &mut dyn Iterator<Item = &str>) -> Result<usize, JsValue> {
        let names = Vec::from_iter(names);
        place_among(value, &names).ok_or_else(|| bad_value(option, value, Allowed::Choices(&names)))
    }
    Ok(choices[place_of(option, value, &mut choices.iter().map(|&(name, _)| name))?].1)
}

fn speed(value: &JsValue) -> Result<Speed, JsValue> {
    let names = names::SPEEDS.map(|(name, _)| name);
    place_among(value, &names)
        .map(|place| names::SPEEDS[place].1)
        .or_else(|| as_whole(value, Limit::SPEED).map(Speed::Fixed))
        .ok_or_else(|| bad_value("speed", value, Allowed::ChoicesOrNumbers(&names, Limit::SPEED)))
}

fn twists(value: &JsValue) -> Result<Twists, JsValue> {
    let names: &Array = value.dyn_ref().ok_or_else(|| bad_value("twists", value, Allowed::Kind("a list of names")))?;
    let mut twists = Twists::default();
    for name in names.iter() {
        let more = name.as_string().and_then(|name| twists.with(&name));
        twists =
            more.ok_or_else(|| bad_value("twists", &name, Allowed::Choices(&Twists::all_names().collect::<Vec<_>>())))?;
    }
    Ok(twists)
}

pub(super) fn direction(value: &JsValue) -> Result<Direction, JsValue> {
    const NAMES: [&str; 4] = ["Direction.Up", "Direction.Right", "Direction.Down", "Direction.Left"];
    as_whole(value, Limit { option: "direction", min: 0, max: 3 })
        .map(|place| Direction::ALL[place as usize])
        .ok_or_else(|| bad_value("direction", value, Allowed::Choices(&NAMES)))
}

/// A fresh built-in pilot of that name, or none for `undefined`.
pub(super) fn pilot(name: &JsValue) -> Result<Option<Box<dyn Pilot>>, JsValue> {
    Ok(if name.is_undefined() { None } else { Some(choice("pilot", name, PILOTS)?()) })
}

pub(super) fn seat(value: &JsValue, rules: &Rules) -> Result<usize, JsValue> {
    Ok(whole(value, Limit { option: "seat", min: 0, max: rules.snakes() as u32 - 1 })? as usize)
}

pub(super) fn switch(option: &str, value: &JsValue) -> Result<bool, JsValue> {
    value.as_bool().ok_or_else(|| bad_value(option, value, Allowed::Choices(&["true", "false"])))
}

pub(super) fn amount(option: &str, value: &JsValue) -> Result<f64, JsValue> {
    let is_amount = |number: &f64| number.is_finite() && *number >= 0.0;
    value.as_f64().filter(is_amount).ok_or_else(|| bad_value(option, value, Allowed::Kind("a finite number from 0 up")))
}

/// A text up to the first character past `most`, which is enough to tell that it is too long. The rest is never copied,
/// because wasm memory does not shrink again.
fn text(option: &str, value: &JsValue, most: usize) -> Result<String, JsValue> {
    let text: &JsString = value.dyn_ref().ok_or_else(|| bad_value(option, value, Allowed::Kind("text")))?;
    Ok(text.slice(0, most as u32 + 1).as_string().unwrap_or_default())
}

pub(super) fn level(value: &JsValue) -> Result<Level, JsValue> {
    Ok(Level::parse(&text("level", value, level::MAX_BYTES)?)?)
}

pub(super) fn replay_text(value: &JsValue) -> Result<String, JsValue> {
    text("replay", value, replay::MAX_BYTES)
}
