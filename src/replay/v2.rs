//! Version 2 of the payload: tagged sections. It is written only for games that version 1 cannot hold.
//!
//! A section is its tag and its length in characters, padded to a whole character, and then that many characters.

use super::bits::Bits;
use super::v1::rules::{self, Reader};
use super::v1::{ALL_HELPS, Turns};
use super::{Forfeit, Helps, Log, MAX_STEPS, Part, ReplayError, Script, forfeits_in};
use crate::board::{Cell, Direction, Lead, Warp};
use crate::game::Game;
use crate::level::MOST_WARPS;
use crate::pilot::{Character, Pilot};
use crate::player::{Player, PlayerKind};
use crate::rules::{Contest, Rules, Start};
use crate::twist_set::Trait;

pub(super) const VERSION: char = '2';

/// How this release plays the contests. Other numbers or rules for them would be a new revision, beside this one.
const CONTEST_REVISION: u32 = 1;
/// The same for each twist. So far none has needed a second.
const TWIST_REVISION: u32 = 1;
/// The most characters that a tag and a length take.
const LONGEST_LABEL: usize = 22;

/// The kinds of section. The game and its rules come first, and then a `Player` and its `Turns` for each seat.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tag {
    Game,
    Rules,
    Contest,
    Player,
    Turns,
    Warps,
    Twists,
    Rescue,
    Forfeits,
    /// In the place of `Player`, which takes any name for a program's.
    NamedPerson,
    /// After a seat's `Turns`, if it ever changed its gait: how often it did, and then a second `Turns` for that.
    Gaits,
    /// In the place of all of a seat's sections, if a character of the meadow owned it and made its every choice.
    Character,
}

const TAGS: [Tag; 12] = [
    Tag::Game,
    Tag::Rules,
    Tag::Contest,
    Tag::Player,
    Tag::Turns,
    Tag::Warps,
    Tag::Twists,
    Tag::Rescue,
    Tag::Forfeits,
    Tag::NamedPerson,
    Tag::Gaits,
    Tag::Character,
];

type Writer = fn(&Rules, &mut Bits);
type Reading = fn(&mut Reader, &mut Rules) -> Result<(), ReplayError>;

/// The sections for what version 1's rules cannot say, in order. One that would be empty is left out.
const BEYOND_FIRST: [(Tag, Writer, Reading); 3] = [
    (Tag::Contest, write_contest, read_contest),
    (Tag::Warps, write_warps, read_warps),
    (Tag::Twists, write_twists, read_twists),
];

pub(super) fn write(game: &Game, helps: Helps, parts: &[Part]) -> Result<String, ReplayError> {
    let mut payload = section(Tag::Game, &|bits| bits.put_all(&[game.steps() as u32, game.seed(), helps.bits]));
    payload += &section(Tag::Rules, &|bits| rules::write(game.rules(), bits));
    for (tag, write, _) in BEYOND_FIRST {
        let mut bits = Bits::default();
        write(game.rules(), &mut bits);
        if bits.characters() > 0 {
            payload += &labelled(tag, &bits.text());
        }
    }
    if let Some(step) = game.first_rescue() {
        payload += &section(Tag::Rescue, &|bits| bits.put(step as u32));
    }
    let forfeits = forfeits_in(game);
    if !forfeits.is_empty() {
        payload += &section(Tag::Forfeits, &|bits| write_forfeits(&forfeits, bits));
    }
    for part in parts {
        payload += &write_part(part)?;
    }
    Ok(payload)
}

fn write_part(Part { player, wins, log: Log { turns, gaits }, character }: &Part) -> Result<String, ReplayError> {
    if let Some(character) = character.filter(|character| *player == Player::program(character.name())) {
        return Ok(section(Tag::Character, &|bits| bits.put(character as u32)));
    }
    let is_named_person = player.kind() == PlayerKind::Person && !player.name().is_empty();
    let mut text = section(if is_named_person { Tag::NamedPerson } else { Tag::Player }, &|bits| {
        bits.put_all(&[turns.count(), *wins]);
        rules::write_name(player.name(), bits);
    });
    text += &labelled(Tag::Turns, &turns.text()?);
    if gaits.count() > 0 {
        text += &section(Tag::Gaits, &|bits| bits.put(gaits.count()));
        text += &labelled(Tag::Turns, &gaits.text()?);
    }
    Ok(text)
}

/// All that version 1 leaves out of the rules, which is nothing for rules that it can hold.
pub(super) fn write_beyond_first(rules: &Rules, bits: &mut Bits) {
    for (_, write, _) in BEYOND_FIRST {
        write(rules, bits);
    }
}

fn write_warps(rules: &Rules, bits: &mut Bits) {
    let warps = &rules.layout.warps;
    if !warps.is_empty() {
        bits.put(warps.len() as u32);
    }
    for warp in warps {
        bits.put_all(&[warp.cell, warp.lead as u32, warp.to]);
    }
}

fn write_twists(rules: &Rules, bits: &mut Bits) {
    if !rules.twists.is_empty() {
        bits.put(rules.twists.places().count() as u32);
    }
    for place in rules.twists.places() {
        bits.put_all(&[place as u32, TWIST_REVISION]);
    }
}

fn write_contest(rules: &Rules, bits: &mut Bits) {
    let Some(contest) = rules.contest else { return };
    bits.put_all(&[CONTEST_REVISION, contest as u32, rules.snakes() as u32]);
    for start in &rules.starts[1..] {
        bits.put_all(&[start.head, start.heading as u32]);
    }
}

fn write_forfeits(forfeits: &[Forfeit], bits: &mut Bits) {
    bits.put(forfeits.len() as u32);
    for forfeit in forfeits {
        bits.put_all(&[forfeit.seat as u32, forfeit.step as u32]);
    }
}

fn section(tag: Tag, write: &dyn Fn(&mut Bits)) -> String {
    let mut bits = Bits::default();
    write(&mut bits);
    labelled(tag, &bits.text())
}

fn labelled(tag: Tag, content: &str) -> String {
    let mut label = Bits::default();
    label.put_all(&[tag as u32, content.len() as u32]);
    label.text() + content
}

pub(super) fn read(payload: &[u8]) -> Result<Script, ReplayError> {
    // A later release may change what the known sections mean, so an unknown one is looked for before any is read.
    let mut ahead = Sections(payload);
    while !ahead.0.is_empty() {
        ahead.next()?;
    }

    let mut sections = Sections(payload);
    let mut game = sections.expect(Tag::Game)?;
    let steps = game.any()?;
    if u64::from(steps) > MAX_STEPS {
        return Err(ReplayError::TooLarge);
    }
    let seed = game.any()?;
    let helps = Helps { bits: game.between(0, ALL_HELPS).or(Err(ReplayError::Newer))? };
    let mut rules = sections.expect(Tag::Rules)?.rules()?;
    for (tag, _, read) in BEYOND_FIRST {
        if sections.is_next(tag)? {
            read(&mut sections.expect(tag)?, &mut rules)?;
        }
    }
    if rules.is_meadow() && rules.misfit().is_some() {
        return Err(ReplayError::Newer);
    }
    check_starts(&rules)?;
    let mut first_rescue = None;
    if sections.is_next(Tag::Rescue)? {
        first_rescue = Some(sections.expect(Tag::Rescue)?.between(1, steps)?.into());
    }
    let mut forfeits = Vec::new();
    if sections.is_next(Tag::Forfeits)? {
        forfeits = read_forfeits(&mut sections.expect(Tag::Forfeits)?, &rules, steps)?;
    }
    let mut parts = Vec::new();
    for _ in 0..rules.snakes() {
        let is_character = rules.is_meadow() && sections.is_next(Tag::Character)?;
        parts.push(if is_character { read_character(&mut sections)? } else { read_part(&mut sections, steps)? });
    }
    if sections.0.is_empty() {
        Ok(Script { rules, seed, steps, helps, first_rescue, forfeits, parts })
    } else {
        Err(ReplayError::Altered)
    }
}

fn read_forfeits(reader: &mut Reader, rules: &Rules, steps: u32) -> Result<Vec<Forfeit>, ReplayError> {
    let seats = rules.snakes() as u32;
    let mut forfeits = Vec::new();
    for _ in 0..reader.between(1, seats)? {
        forfeits.push(Forfeit { seat: reader.between(0, seats - 1)? as usize, step: reader.between(0, steps)?.into() });
    }
    Ok(forfeits)
}

fn read_part(sections: &mut Sections<'_>, steps: u32) -> Result<Part, ReplayError> {
    let is_named_person = sections.is_next(Tag::NamedPerson)?;
    let mut about = sections.expect(if is_named_person { Tag::NamedPerson } else { Tag::Player })?;
    let count = about.between(0, steps)?;
    let wins = about.between(0, Contest::ROUNDS_TO_WIN - 1)?;
    let name = about.name()?;
    let player = if is_named_person || name.is_empty() { Player::person(&name) } else { Player::program(&name) };
    let mut log = Log { turns: Turns::packed(sections.expect(Tag::Turns)?.rest(), count), ..Log::default() };
    if !sections.0.is_empty() && sections.is_next(Tag::Gaits)? {
        let count = sections.expect(Tag::Gaits)?.between(1, steps)?;
        log.gaits = Turns::packed(sections.expect(Tag::Turns)?.rest(), count);
    }
    Ok(Part { player, wins, log, character: None })
}

fn read_character(sections: &mut Sections<'_>) -> Result<Part, ReplayError> {
    let place = sections.expect(Tag::Character)?.any()?;
    let &character = Character::ALL.get(place as usize).ok_or(ReplayError::Newer)?;
    Ok(Part { player: Player::program(character.name()), character: Some(character), ..Part::default() })
}

fn read_contest(reader: &mut Reader, rules: &mut Rules) -> Result<(), ReplayError> {
    let revision = reader.any()?;
    let known = Contest::NAMED.get(reader.any()? as usize).filter(|_| revision == CONTEST_REVISION);
    let contest = rules.contest.insert(known.ok_or(ReplayError::Newer)?.1);
    for _ in 1..reader.between(2, contest.most_snakes() as u32)? {
        let head = reader.between(0, rules.layout.area() - 1)?;
        rules.starts.push(Start { head, heading: reader.one_of(&Direction::ALL)?, ..rules.starts[0] });
    }
    Ok(())
}

fn read_warps(reader: &mut Reader, rules: &mut Rules) -> Result<(), ReplayError> {
    let board = &mut rules.layout;
    for _ in 0..reader.between(1, MOST_WARPS as u32)? {
        let cell = reader.between(0, board.area() - 1)?;
        let lead = *Lead::ALL.get(reader.any()? as usize).ok_or(ReplayError::Newer)?;
        board.warps.push(Warp { cell, lead, to: reader.between(0, board.area() - 1)? });
        board.set(cell, Cell::Warp);
    }
    Ok(())
}

fn read_twists(reader: &mut Reader, rules: &mut Rules) -> Result<(), ReplayError> {
    for _ in 0..reader.any()? {
        let known = rules.twists.with_place(reader.between(1, u32::MAX)? as usize);
        rules.twists = known.filter(|_| reader.any() == Ok(TWIST_REVISION)).ok_or(ReplayError::Newer)?;
    }
    // A later release may have found a way to mix them.
    rules.twists.conflict().map_or(Ok(()), |_| Err(ReplayError::Newer))
}

/// Each snake, and each twin, must have floor of its own to lie on.
fn check_starts(rules: &Rules) -> Result<(), ReplayError> {
    let mut board = rules.layout.clone();
    for start in &rules.starts {
        let mut cells = start.cells(&board);
        if cells.len() < start.laid as usize {
            return Err(ReplayError::Altered);
        }
        if rules.twists.have(Trait::AddsTwin) {
            cells.extend(cells.clone().into_iter().map(|cell| board.opposite(cell)));
        }
        for cell in cells {
            if board.get(cell) != Cell::Empty {
                return Err(ReplayError::Altered);
            }
            board.set(cell, Cell::Body);
        }
    }
    Ok(())
}

/// What is left of a payload.
struct Sections<'a>(&'a [u8]);

impl Sections<'_> {
    fn next(&mut self) -> Result<(Tag, Bits), ReplayError> {
        let bits_of = |text: Option<&[u8]>| text.and_then(Bits::from_text).ok_or(ReplayError::Altered);
        let label = bits_of(self.0.get(..LONGEST_LABEL).or(Some(self.0)))?;
        let mut position = 0;
        let tag = *TAGS.get(label.take(&mut position)? as usize).ok_or(ReplayError::Newer)?;
        let length = label.take(&mut position)? as usize;
        let rest = &self.0[Bits::characters_for(position)..];
        let content = bits_of(rest.get(..length))?;
        self.0 = &rest[length..];
        Ok((tag, content))
    }

    fn is_next(&self, tag: Tag) -> Result<bool, ReplayError> {
        Ok(Sections(self.0).next()?.0 == tag)
    }

    fn expect(&mut self, wanted: Tag) -> Result<Reader, ReplayError> {
        let (tag, content) = self.next()?;
        if tag == wanted { Ok(Reader::of(content)) } else { Err(ReplayError::Altered) }
    }
}
