//! The way to the room that a player wishes for: on this node, on another, or in the database.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use snake_universe::net::{Code, Hello, Refusal, Room, Wish};
use tokio::time::timeout;
use tokio_util::task::TaskTracker;

use crate::api::Checkers;
use crate::door::{Door, Stay};
use crate::ending::End;
use crate::limits::{Account, Limits};
use crate::options::Options;
use crate::relay::Relay;
use crate::rooms::Rooms;
use crate::store::Place;
use crate::wire::Wire;

/// A client dials again after three seconds with no answer.
pub const MOST_WAIT: Duration = Duration::from_millis(2_500);
/// After this, quick play opens a room here.
const SEARCH_PATIENCE: Duration = Duration::from_secs(1);

pub struct Hub {
    pub options: Options,
    pub limits: Limits,
    pub checkers: Checkers,
    pub rooms: Arc<Rooms>,
    pub connections: TaskTracker,
    warnings: DefaultDirectRateLimiter,
}

/// One who has said hello.
pub struct Visitor {
    pub hello: Hello,
    /// The answer if they are not a member yet.
    pub as_newcomer: Result<(), Refusal>,
    pub came_at: SystemTime,
    pub wire: Arc<Wire>,
    pub account: Arc<Account>,
}

/// Where a connection's bytes go.
pub enum Way {
    Here(Stay),
    Through(Box<Relay>),
}

enum Location {
    Here(Door),
    /// On another node, or only in the database.
    Elsewhere(Code, Place),
}

impl Visitor {
    /// A hello that was held up must not take the seat from its player's newer connection.
    pub fn check_still_waits(&self) -> Result<(), End> {
        if SystemTime::now() > self.came_at + MOST_WAIT { Err(End::Later) } else { Ok(()) }
    }

    async fn knock(&self, door: &Door) -> Result<Way, End> {
        Ok(Way::Here(door.knock(&self.hello, self.as_newcomer, &self.wire).await?))
    }
}

impl Hub {
    pub fn new(options: Options, rooms: Arc<Rooms>) -> Arc<Self> {
        let warnings = RateLimiter::direct(Quota::per_second(NonZeroU32::MIN));
        Arc::new(Self {
            options,
            limits: Limits::new(),
            checkers: Checkers::new(),
            rooms,
            connections: TaskTracker::new(),
            warnings,
        })
    }

    pub async fn enter(&self, visitor: Visitor, address: IpAddr) -> Result<Way, End> {
        match &visitor.hello.wish {
            Wish::Code(code) => self.enter_by_code(code.parse().ok(), visitor, address).await,
            Wish::New(_) => self.found(Room::for_friends, &visitor, address).await,
            Wish::Quick => match self.find_strangers(&visitor).await {
                Some(way) => Ok(way),
                None => self.found(Room::for_strangers, &visitor, address).await,
            },
        }
    }

    /// For a visitor from another node, who is passed on no further.
    pub async fn enter_here(&self, code: Code, visitor: Visitor) -> Result<Way, End> {
        match self.locate(Some(code)).await? {
            Location::Elsewhere(_, Place { holder: Some(_), .. }) => Err(End::Later),
            location => self.reach(location, &visitor).await,
        }
    }

    /// An address that has guessed too often learns nothing of any code, but its members can still come back.
    async fn enter_by_code(&self, code: Option<Code>, mut visitor: Visitor, address: IpAddr) -> Result<Way, End> {
        let location = {
            let _turn = visitor.account.lookups.acquire().await;
            visitor.check_still_waits()?;
            visitor.as_newcomer = self.limits.check_may_guess(address).and(visitor.as_newcomer);
            let location = self.locate(code).await;
            if visitor.as_newcomer.is_ok() && matches!(location, Err(End::Refused(_))) {
                self.limits.note_wrong_code(address);
            }
            location
        };
        async { self.reach(location?, &visitor).await }.await.map_err(|end| match (end, visitor.as_newcomer) {
            (End::Refused(_), Err(refusal)) => refusal.into(),
            _ => end,
        })
    }

    async fn locate(&self, code: Option<Code>) -> Result<Location, End> {
        let code = code.ok_or(Refusal::NoSuchRoom)?;
        Ok(match self.rooms.door(code) {
            Some(door) => Location::Here(door),
            None => Location::Elsewhere(code, self.rooms.store.find_room(code).await?.ok_or(Refusal::NoSuchRoom)?),
        })
    }

    async fn reach(&self, location: Location, visitor: &Visitor) -> Result<Way, End> {
        visitor.check_still_waits()?;
        let (code, place) = match location {
            Location::Here(door) => return visitor.knock(&door).await,
            Location::Elsewhere(code, place) => (code, place),
        };
        if let Some(holder) = &place.holder {
            // A holder that answers keeps its room, since a database that was away has let every lease lapse.
            match Relay::open(holder, code, visitor).await {
                Ok(relay) => return Ok(Way::Through(Box::new(relay))),
                Err(End::Lost) if place.has_lapsed => {}
                Err(End::Lost) => {
                    if self.warnings.check().is_ok() {
                        tracing::warn!(node = holder.address, "a node that holds a room does not answer");
                    }
                    return Err(End::Later);
                }
                Err(end) => return Err(end),
            }
        }
        let door = self.rooms.take_up(code, &place, visitor.account.sponsor()).await?;
        visitor.check_still_waits()?;
        visitor.knock(&door).await
    }

    /// A seat on this node comes first, since it costs least.
    async fn find_strangers(&self, visitor: &Visitor) -> Option<Way> {
        visitor.as_newcomer.ok()?;
        for door in self.rooms.doors_for_strangers() {
            if let Ok(way) = visitor.knock(&door).await {
                return Some(way);
            }
        }
        let rooms = self.rooms.store.rooms_for_strangers().await.ok()?;
        let search = async {
            for (code, holder) in rooms {
                if let Ok(relay) = Relay::open(&holder, code, visitor).await {
                    return Some(Way::Through(Box::new(relay)));
                }
            }
            None
        };
        timeout(SEARCH_PATIENCE, search).await.ok()?
    }

    async fn found(&self, make: fn(Code, u64) -> Room, visitor: &Visitor, address: IpAddr) -> Result<Way, End> {
        visitor.as_newcomer?;
        visitor.knock(&self.rooms.found(make, self.limits.sponsor_new_room(address)?).await?).await
    }
}
