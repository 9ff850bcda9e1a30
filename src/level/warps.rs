//! A maze's warps, from the marks that draw them.
//!
//! A digit marks a warp. Two blocks of one digit are a pair, and one with a letter (`a` for `1`) leads onto that letter's
//! cell. `?` leads anywhere.

use super::{LevelError, LevelFault, Place};
use crate::board::{Board, Index, Lead, Warp};

#[derive(Clone, Copy, Debug)]
pub(super) struct Mark {
    pub cell: Index,
    pub sign: char,
    pub place: Option<Place>,
}

pub(super) const ANYWHERE: char = '?';

pub(super) fn is_warp(sign: char) -> bool {
    matches!(sign, '1'..='9' | ANYWHERE)
}

pub(super) fn is_exit(sign: char) -> bool {
    matches!(sign, 'a'..='i')
}

/// The exit's letter for a warp's digit.
pub(super) fn exit_of(digit: char) -> char {
    char::from(digit as u8 - b'1' + b'a')
}

/// Gives the board a warp for each cell that is marked as one.
pub(super) fn link(board: &mut Board, marks: &[Mark]) -> Result<(), LevelError> {
    let cells_of = |sign| marks.iter().filter(|mark| mark.sign == sign).map(|mark| mark.cell).collect::<Vec<_>>();
    for &Mark { cell, sign, place } in marks.iter().filter(|mark| is_warp(mark.sign)) {
        let (lead, to) = match sign {
            ANYWHERE => (Lead::Anywhere, cell),
            _ => match cells_of(exit_of(sign))[..] {
                [exit] => (Lead::Onto, exit),
                [] => (Lead::Past, partner(board, &cells_of(sign), cell).ok_or(LevelFault::Warp.at(place))?),
                _ => return Err(LevelFault::Warp.at(place)),
            },
        };
        board.warps.push(Warp { cell, lead, to });
    }
    Ok(())
}

/// The cell in the same place of the other block, if these cells, in order, are two blocks of one shape.
fn partner(board: &Board, cells: &[Index], cell: Index) -> Option<Index> {
    let first = board.flood_by(&cells[..1], u32::MAX, &|from, way| {
        board.beside(from, way).map(|(next, _)| next).filter(|next| cells.len() > 2 && cells.contains(next))
    });
    let is_in_first = |cell: Index| first.has(cell);
    let offset = cells.iter().find(|&&other| !is_in_first(other))? - cells[0];
    let other = if is_in_first(cell) { cell + offset } else { cell.checked_sub(offset)? };
    (cells.contains(&other) && is_in_first(other) != is_in_first(cell)).then_some(other)
}
