//! Who steers one snake on this device.

use super::queue::TurnQueue;
use crate::board::{Direction, Index};
use crate::pilot::Pilot;
use crate::world::View;

pub(super) enum Driver {
    Person(TurnQueue),
    /// A program outside the engine. It queues turns as a person does, but nothing swaps them or waits for them.
    Bot(TurnQueue),
    /// A pilot chooses one step ahead, so that the picture can show where the snake is about to go.
    Pilot {
        pilot: Box<dyn Pilot>,
        chosen: Option<Direction>,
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

    /// The direction that it wants for the coming step, if not straight on.
    #[inline(always)]
    pub fn wanted(&self) -> Option<Direction> {
        match self {
            Self::Person(queue) | Self::Bot(queue) => queue.first(),
            Self::Pilot { chosen, .. } => *chosen,
            Self::Replay => None,
        }
    }

    /// Has a pilot choose the coming step.
    pub fn ask_pilot(&mut self, view: &View<'_>) {
        if let Self::Pilot { pilot, chosen } = self {
            *chosen = Some(pilot.steer(view));
        }
    }

    pub fn plan(&self) -> Vec<Index> {
        match self {
            Self::Pilot { pilot, .. } => pilot.plan(),
            _ => Vec::new(),
        }
    }
}
