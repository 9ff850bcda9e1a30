//! `Universe`, the game as JavaScript sees it. Only this module knows JavaScript.

mod describe;
mod error;
mod input;
mod internal;
mod names;
mod position;
mod replays;
#[cfg(feature = "net")]
mod room;
mod values;

use std::rc::Rc;

use js_sys::{Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

use crate::world::Contestant;
use crate::{Controller, Mode, Rules, Twists};
use names::{Cell, Direction, Status};
use replays::Watched;
use values::list;

/// This allocator makes a smaller download than the standard one.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Without this a panic reaches the console as a bare "unreachable".
#[wasm_bindgen(start, skip_typescript)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

/// One game of Snake. Members that take no seat speak of the first snake. Call `free()` when done with it.
#[wasm_bindgen]
pub struct Universe {
    controller: Controller,
    /// While a game holds the replay that it watches, others find it there and need not check it again.
    _watched: Option<Rc<Watched>>,
}

impl Universe {
    fn playing(controller: Controller) -> Self {
        Self { controller, _watched: None }
    }

    fn first(&self) -> &Contestant {
        &self.controller.game().contestants()[0]
    }

    fn watching(watched: Rc<Watched>) -> Self {
        Self { controller: Controller::watch(watched.replay.clone()), _watched: Some(watched) }
    }
}

#[wasm_bindgen]
impl Universe {
    /// Deals a game. Throws an `Error` with a `code` for a bad option.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "UniverseOptions")] options: JsValue,
    ) -> Result<Universe, JsValue> {
        let (options, seed) = input::options(&options)?;
        let no_entropy = || error::error("no_entropy", "seed", "seed must be given here: there is no source of chance");
        let seed = seed.or_else(|| getrandom::u32().ok()).ok_or_else(no_entropy)?;
        Ok(Self::playing(Controller::new(Rules::new(&options)?, seed)))
    }

    /// A recorded game played again to its last step, or to `step`. It can go on from there.
    pub fn from_replay(
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] step: JsValue,
    ) -> Result<Universe, JsValue> {
        let step = if step.is_undefined() { u32::MAX } else { input::whole(&step, input::any_u32("step"))? };
        Ok(Self::playing(Controller::resume(replays::checked(text)?.replay.clone(), step)))
    }

    /// A recorded game before its first step. It steers itself and stops at `last_step()`.
    pub fn watch(#[wasm_bindgen(unchecked_param_type = "string")] text: JsValue) -> Result<Universe, JsValue> {
        Ok(Self::watching(replays::checked(text)?))
    }

    /// The table of modes, the default first.
    #[wasm_bindgen(unchecked_return_type = "ModeInfo[]")]
    pub fn modes() -> JsValue {
        list(Mode::ALL.into_iter().filter_map(describe::mode))
    }

    /// Every twist, with those that cannot go with it.
    #[wasm_bindgen(unchecked_return_type = "TwistInfo[]")]
    pub fn twists() -> JsValue {
        list(Twists::all_names().map(describe::twist))
    }

    /// A maze in any readable format, written in this game's own. It need not be playable yet.
    pub fn read_level(#[wasm_bindgen(unchecked_param_type = "string")] text: JsValue) -> Result<String, JsValue> {
        Ok(input::level(&text)?.text())
    }

    /// Queues a turn, and returns whether it was taken.
    pub fn set_direction(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: JsValue,
    ) -> Result<bool, JsValue> {
        Ok(self.controller.turn(input::direction(&direction)?))
    }

    /// The same for the snake in that seat, counted from 0.
    pub fn set_direction_of(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] seat: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: JsValue,
    ) -> Result<bool, JsValue> {
        let seat = input::seat(&seat, self.controller.game().rules())?;
        Ok(self.controller.turn_of(seat, input::direction(&direction)?))
    }

    /// Holds that seat's dash, or lets it go. Returns whether it has one: only in a meadow, and not while a pilot steers.
    pub fn set_dash_of(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] seat: JsValue,
        #[wasm_bindgen(unchecked_param_type = "boolean")] on: JsValue,
    ) -> Result<bool, JsValue> {
        let seat = input::seat(&seat, self.controller.game().rules())?;
        Ok(self.controller.dash_of(seat, input::switch("on", &on)?))
    }

    /// Lets a built-in pilot steer, or nobody.
    pub fn set_pilot(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] name: JsValue,
    ) -> Result<(), JsValue> {
        self.set_pilot_of(0.into(), name)
    }

    /// The same for the snake in that seat.
    pub fn set_pilot_of(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] seat: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] name: JsValue,
    ) -> Result<(), JsValue> {
        let seat = input::seat(&seat, self.controller.game().rules())?;
        self.controller.set_pilot_of(seat, input::pilot(&name)?);
        Ok(())
    }

    /// Who plays each seat: `"person"`, or among several snakes the pilot or bot that had it on the first step.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn players(&self) -> JsValue {
        let seats = 0..self.controller.game().rules().snakes();
        list(seats.map(|seat| self.controller.player(seat).unwrap_or("person").into()))
    }

    /// Every snake, by seat.
    #[wasm_bindgen(unchecked_return_type = "SnakeInfo[]")]
    pub fn snakes(&self) -> JsValue {
        let game = self.controller.game();
        list((0..game.rules().snakes()).map(|seat| describe::snake(game, seat)))
    }

    /// The seat that wears a meadow's crown.
    pub fn crown(&self) -> Option<u32> {
        self.controller.game().crown().map(|seat| seat as u32)
    }

    /// The parts of a meadow that are rich in food.
    #[wasm_bindgen(unchecked_return_type = "PatchInfo[]")]
    pub fn patches(&self) -> JsValue {
        list(self.controller.game().patches().iter().map(describe::patch))
    }

    /// Whether the whole game has ended.
    pub fn is_over(&self) -> bool {
        self.controller.game().is_over()
    }

    /// The seat that has won; `undefined` while the game goes on, and for a draw.
    pub fn winner(&self) -> Option<u32> {
        self.controller.game().winner().map(|seat| seat as u32)
    }

    /// Plays one step, unless the game is over.
    pub fn tick(&mut self) {
        #[cfg(feature = "test-panic")]
        assert!(self.controller.game().seed() != 666, "the test build panics on this seed");
        self.controller.tick();
    }

    /// Plays the steps that are due after `ms`, of which at most 100 count. Returns how many.
    pub fn advance(&mut self, #[wasm_bindgen(unchecked_param_type = "number")] ms: JsValue) -> Result<u32, JsValue> {
        Ok(self.controller.advance(input::amount("ms", &ms)?))
    }

    /// The first half of `advance`: lets time pass, multiplied by `rate`, and plays nothing.
    pub fn elapse(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] rate: JsValue,
    ) -> Result<(), JsValue> {
        self.controller.elapse(input::amount("ms", &ms)?, input::amount("rate", &rate)?);
        Ok(())
    }

    /// The second half of `advance`: plays one step if it is due, and returns whether it did.
    pub fn tick_if_due(&mut self) -> bool {
        self.controller.tick_if_due()
    }

    /// How near the coming step is, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.controller.progress()
    }

    /// Moves a watched replay to that step.
    pub fn seek(&mut self, #[wasm_bindgen(unchecked_param_type = "number")] step: JsValue) -> Result<(), JsValue> {
        self.controller.seek(input::whole(&step, input::any_u32("step"))?);
        Ok(())
    }

    /// The step at which a watched replay ends.
    pub fn last_step(&self) -> Option<u32> {
        self.controller.last_step()
    }

    /// The game so far as URL-safe text. Throws once it has outgrown a replay's limits.
    pub fn replay(&self) -> Result<String, JsValue> {
        Ok(self.controller.replay()?)
    }

    /// Marks the game, and its replay, as helped.
    pub fn note_help(&mut self, #[wasm_bindgen(unchecked_param_type = "Help")] help: JsValue) -> Result<(), JsValue> {
        self.controller.note_help(input::choice("help", &help, &names::HELPS)?);
        Ok(())
    }

    /// The help that the game has had.
    #[wasm_bindgen(unchecked_return_type = "Help[]")]
    pub fn helps(&self) -> JsValue {
        let had = names::HELPS.into_iter().filter(|&(_, help)| self.controller.had_help(help));
        list(had.map(|(name, _)| name.into()))
    }

    /// The playing time so far in ms, as the sum of the steps' intervals.
    pub fn played_ms(&self) -> f64 {
        self.controller.played_ms() as f64
    }

    /// The playing time in ms at 25, 50 and 100 foods, as far as the game got.
    #[wasm_bindgen(unchecked_return_type = "number[]")]
    pub fn splits(&self) -> JsValue {
        list(self.controller.splits().into_iter().flatten().map(|ms| (ms as f64).into()))
    }

    /// The rules in force.
    #[wasm_bindgen(unchecked_return_type = "RulesInfo")]
    pub fn rules(&self) -> JsValue {
        describe::rules(self.controller.game().rules())
    }

    /// Cells across.
    pub fn width(&self) -> u32 {
        self.controller.game().board().width()
    }

    /// Cells down.
    pub fn height(&self) -> u32 {
        self.controller.game().board().height()
    }

    /// The score, as the mode counts it.
    pub fn score(&self) -> u32 {
        self.controller.game().score()
    }

    /// Ordinary foods eaten, which a goal counts.
    pub fn eaten(&self) -> u32 {
        self.controller.game().eaten()
    }

    /// The seed that decides the food.
    pub fn seed(&self) -> u32 {
        self.controller.game().seed()
    }

    /// The snake's length, a coiled part included.
    pub fn length(&self) -> u32 {
        self.controller.game().snake().length()
    }

    /// Steps played, a fatal one included.
    pub fn steps(&self) -> f64 {
        self.controller.game().steps() as f64
    }

    /// The current step in ms.
    pub fn interval(&self) -> u32 {
        self.controller.game().interval()
    }

    /// The direction of the last step, even a fatal one, or of the start.
    pub fn heading(&self) -> Direction {
        self.controller.game().snake().heading().into()
    }

    /// The direction of the coming step.
    pub fn next_heading(&self) -> Direction {
        self.controller.next_heading().into()
    }

    /// Whether the snake plays on. Among several, the game may go on without it: see `is_over()`.
    pub fn status(&self) -> Status {
        self.controller.game().status().into()
    }

    /// What the snake died of.
    #[wasm_bindgen(unchecked_return_type = "Cause | undefined")]
    pub fn cause(&self) -> JsValue {
        names::cause_in(self.controller.game().status())
    }

    /// Why the game is over, once it is. A goal that is met counts before a full board.
    #[wasm_bindgen(unchecked_return_type = "Ending | undefined")]
    pub fn ending(&self) -> JsValue {
        self.controller.game().ending().map(names::ending).into()
    }

    /// A copy of the board, one `Cell` byte per cell.
    pub fn cells(&self) -> Uint8Array {
        let bytes: Vec<u8> = self.controller.game().board().cells().iter().map(|&cell| cell as u8).collect();
        Uint8Array::from(bytes.as_slice())
    }

    /// The board's address in wasm memory. Make the view afresh for each read: growing memory detaches it.
    pub fn cells_ptr(&self) -> usize {
        self.controller.game().board().cells().as_ptr() as usize
    }

    /// The head's cell.
    pub fn head(&self) -> u32 {
        self.controller.game().snake().head()
    }

    /// The occupied cells, head first.
    pub fn body(&self) -> Uint32Array {
        let cells: Vec<u32> = self.first().cells().collect();
        Uint32Array::from(cells.as_slice())
    }

    /// Both ends of each straight run, in pairs from head to tail. No run crosses a wrapping edge.
    pub fn runs(&self) -> Uint32Array {
        let runs = if self.first().is_on_board() { self.first().snake.runs() } else { Vec::new() };
        Uint32Array::from(runs.as_flattened())
    }

    /// The cells with food, oldest first; a special food comes last.
    pub fn foods(&self) -> Uint32Array {
        let view = self.controller.game().view();
        let mut cells = view.foods.to_vec();
        cells.extend(view.special.map(|special| special.cell));
        Uint32Array::from(cells.as_slice())
    }

    /// What the cells' bytes cannot say about the twists' things and the warps.
    #[wasm_bindgen(unchecked_return_type = "ThingInfo[]")]
    pub fn things(&self) -> JsValue {
        describe::things(self.controller.game())
    }

    /// The special food, while there is one.
    #[wasm_bindgen(unchecked_return_type = "SpecialInfo | undefined")]
    pub fn special(&self) -> JsValue {
        self.controller.game().view().special.map_or(JsValue::UNDEFINED, describe::special)
    }

    /// The colour, 0 to 3, that a colour food gave the snake.
    pub fn dye(&self) -> Option<u32> {
        self.controller.game().dye()
    }

    /// What the last step ate.
    pub fn meal(&self) -> Option<Cell> {
        self.controller.game().meal().map(Cell::from)
    }

    /// The cell that the tail left on the last step.
    pub fn vacated(&self) -> Option<u32> {
        self.controller.game().vacated()
    }

    /// The nearest thing that kills in that direction from the head.
    #[wasm_bindgen(unchecked_return_type = "DangerInfo | undefined")]
    pub fn danger(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: JsValue,
    ) -> Result<JsValue, JsValue> {
        let danger = self.controller.game().view().danger(input::direction(&direction)?);
        Ok(danger.filter(|_| self.first().is_on_board()).map_or(JsValue::UNDEFINED, describe::danger))
    }

    /// The cells that the pilot means to enter next.
    pub fn plan(&self) -> Uint32Array {
        Uint32Array::from(self.controller.plan().as_slice())
    }

    /// The board as lines: `*` border and stone, `H` head, `X` body, `O` food, `R` `G` `C` special foods.
    pub fn text(&self) -> String {
        self.controller.game().board().text()
    }
}
