//! Who steers one snake on this device.

use super::queue::TurnQueue;
use crate::action::{Action, Gait};
use crate::board::{Direction, Index};
use crate::pilot::{Character, Pilot};
use crate::world::View;

pub(super) enum Driver {
    Person(TurnQueue),
    /// A program outside the engine. It queues turns as a person does, but nothing swaps them or waits for them.
    Bot(TurnQueue),
    /// A pilot chooses one step ahead, so that the picture can show where the snake is about to go.
    Pilot {
        pilot: Box<dyn Pilot>,
        chosen: Option<Action>,
    },
    /// The replay that is being watched.
    Replay,
}

impl Driver {
    /// That pilot, or else a person.
    pub fn of(pilot: Option<Box<dyn Pilot>>) -> Self {
        pilot.map_or(Self::Person(TurnQueue::default()), |pilot| Self::Pilot { pilot, chosen: None })
    }

    pub fn bot() -> Self {
        Self::Bot(TurnQueue::default())
    }

    #[inline]
    pub fn is_person(&self) -> bool {
        matches!(self, Self::Person(_))
    }

    #[inline]
    pub fn is_program(&self) -> bool {
        matches!(self, Self::Pilot { .. } | Self::Bot(_))
    }

    /// Only a person and a bot have one.
    #[inline]
    pub fn queue(&mut self) -> Option<&mut TurnQueue> {
        let (Self::Person(queue) | Self::Bot(queue)) = self else { return None };
        Some(queue)
    }

    /// What it wants for the coming step of a snake with that heading.
    #[inline(always)]
    pub fn wanted(&self, heading: Direction) -> Option<Action> {
        match self {
            Self::Person(queue) | Self::Bot(queue) => {
                let gait = if queue.holds_dash { Gait::Dash } else { Gait::Walk };
                Some(Action { heading: queue.first().unwrap_or(heading), gait })
            }
            Self::Pilot { chosen, .. } => *chosen,
            Self::Replay => None,
        }
    }

    /// Has a pilot choose the coming step.
    pub fn ask_pilot(&mut self, view: &View<'_>) {
        if let Self::Pilot { pilot, chosen } = self {
            *chosen = Some(pilot.act(view));
        }
    }

    pub fn character(&self) -> Option<Character> {
        let Self::Pilot { pilot, .. } = self else { return None };
        pilot.character()
    }

    pub fn plan(&self) -> Vec<Index> {
        match self {
            Self::Pilot { pilot, .. } => pilot.plan(),
            _ => Vec::new(),
        }
    }
}
