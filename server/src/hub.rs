//! All the rooms, and the way into one.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use snake_universe::net::{Code, ConnectionId, Hello, Refusal, Room, Wish};
use tokio::sync::Semaphore;

use crate::limits::Limits;
use crate::options::Options;
use crate::room_task::{Door, RoomTask, Stay};

const MOST_ROOMS: usize = 5_000;
const MOST_CONNECTIONS: usize = 20_000;

pub struct Hub {
    pub options: Options,
    pub limits: Limits,
    pub connections: Arc<Semaphore>,
    rooms: Mutex<HashMap<Code, Door>>,
    connections_ever: AtomicU64,
}

fn entropy() -> u64 {
    getrandom::u64().expect("the system has a source of chance")
}

impl Hub {
    pub fn new(options: Options) -> Arc<Self> {
        let connections = Arc::new(Semaphore::new(MOST_CONNECTIONS));
        Arc::new(Self {
            options,
            limits: Limits::new(),
            connections,
            rooms: Mutex::default(),
            connections_ever: AtomicU64::new(0),
        })
    }

    pub fn door(&self, code: Code) -> Option<Door> {
        self.rooms.lock().unwrap().get(&code).cloned()
    }

    /// Lets a client into the room that it wishes for.
    pub async fn enter(self: &Arc<Self>, hello: &Hello, address: IpAddr) -> Result<Stay, Refusal> {
        let connection = self.connections_ever.fetch_add(1, Ordering::Relaxed);
        match &hello.wish {
            Wish::New(_) => self.found(Room::for_friends, connection, hello, address).await,
            Wish::Code(code) => self.enter_by_code(code, connection, hello, address).await,
            Wish::Quick => {
                let open =
                    Vec::from_iter(self.rooms.lock().unwrap().values().filter(|door| door.wants_strangers()).cloned());
                for door in open {
                    if let Ok(stay) = door.knock(connection, hello, true).await {
                        return Ok(stay);
                    }
                }
                self.found(Room::for_strangers, connection, hello, address).await
            }
        }
    }

    /// An address that has guessed too often learns nothing of any code, but its members can still come back.
    async fn enter_by_code(
        &self,
        code: &str,
        connection: ConnectionId,
        hello: &Hello,
        address: IpAddr,
    ) -> Result<Stay, Refusal> {
        let may_guess = self.limits.may_guess(address);
        let answer = match code.parse().ok().and_then(|code| self.door(code)) {
            Some(door) => door.knock(connection, hello, may_guess).await,
            None => Err(Refusal::NoSuchRoom),
        };
        match answer {
            Err(_) if !may_guess => Err(Refusal::TooManyTries),
            Err(Refusal::NoSuchRoom) => {
                self.limits.note_wrong_code(address);
                answer
            }
            _ => answer,
        }
    }

    async fn found(
        self: &Arc<Self>,
        make: fn(Code, u64) -> Room,
        connection: ConnectionId,
        hello: &Hello,
        address: IpAddr,
    ) -> Result<Stay, Refusal> {
        if !self.limits.may_make_room(address) {
            return Err(Refusal::TooManyTries);
        }
        let (door, task, code) = {
            let mut rooms = self.rooms.lock().unwrap();
            let mut codes = std::iter::repeat_with(|| Code::from_entropy(entropy()));
            let code = codes
                .find(|code| !rooms.contains_key(code))
                .filter(|_| rooms.len() < MOST_ROOMS)
                .ok_or(Refusal::ServerFull)?;
            let (door, task) = RoomTask::new(make(code, entropy()).with_site(self.options.public_url.clone()));
            rooms.insert(code, door.clone());
            (door, task, code)
        };
        let hub = Arc::clone(self);
        tokio::spawn(async move {
            // In a task of its own, a panic ends this room and nothing else.
            if tokio::spawn(task.run()).await.is_err() {
                tracing::error!("a room has panicked, and is closed");
            }
            hub.rooms.lock().unwrap().remove(&code);
        });
        door.knock(connection, hello, true).await
    }
}
