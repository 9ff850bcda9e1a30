//! What a room does with each message.

use super::allowance::cost_of;
use super::shared::Queued;
use super::{ConnectionId, Room};
use crate::net::{CHEERS, Look, MemberId, Ms, Objection, Phase, Refusal, Request, Setup, ToClient, ToServer};

/// A member's cheers that come sooner after their last are not passed on.
const CHEER_GAP_MS: Ms = 1_000;
/// The oldest is forgotten once there are more.
const MOST_BANNED: usize = 1_000;

impl Room {
    /// `place` is the sender's among the people.
    pub(super) fn hear(&mut self, place: usize, from: ConnectionId, bytes: &[u8], now: Ms) -> Result<(), Refusal> {
        let message = ToServer::decode(bytes)?;
        let person = &mut self.people.0[place];
        let member = person.member.id;
        person.allowance.spend(cost_of(&message), now)?;
        person.heard_at = now;
        match message {
            ToServer::Ping { sent, lag_ms } => {
                person.lag_ms = lag_ms;
                self.post.note_for_echo(from, sent, now);
            }
            ToServer::Turn { sent, round, seat, step, id, heading } => {
                if let (Some(seat), Some(play)) = (self.own_seat(member, round, seat)?, &mut self.play) {
                    self.counts.turns += 1;
                    self.counts.late_turns += u64::from(play.turn(seat, Queued { step, id, heading }, &mut self.post));
                    self.post.note_for_echo(from, sent, now);
                }
            }
            ToServer::Dash { sent, round, seat, step, is_held } => {
                if let (Some(seat), Some(play)) = (self.own_seat(member, round, seat)?, &mut self.play) {
                    play.dash(seat, step, is_held);
                    self.post.note_for_echo(from, sent, now);
                }
            }
            ToServer::Ran { round, seat, mindings, first_step, headings } => {
                if let (Some(seat), Some(play)) = (self.own_seat(member, round, seat)?, &mut self.play) {
                    play.ran(seat, mindings, first_step, &headings, now);
                }
            }
            ToServer::Diverged => {
                self.counts.wrong_checksums += 1;
                self.send_round(member, from);
            }
            ToServer::Request(request) => {
                self.tend_soon(now);
                if let Err(objection) = self.grant(place, request, now) {
                    self.post.send(from, &ToClient::Declined(objection));
                }
            }
        }
        Ok(())
    }

    fn own_seat(&self, member: MemberId, round: u32, seat: u8) -> Result<Option<usize>, Refusal> {
        match &self.play {
            Some(play) => play.own_seat(member, round, seat),
            None if round <= self.rounds => Ok(None),
            None => Err(Refusal::NotYourSeat),
        }
    }

    fn grant(&mut self, place: usize, request: Request, now: Ms) -> Result<(), Objection> {
        let host = self.host(now);
        let person = &mut self.people.0[place];
        let member = &mut person.member;
        match request {
            Request::Ready(is_ready) => {
                member.is_ready = is_ready;
                member.only_watches &= !is_ready;
            }
            Request::Watch(only_watches) => {
                member.only_watches = only_watches;
                member.is_ready &= !only_watches;
            }
            Request::Hidden(is_hidden) => {
                person.is_hidden = is_hidden;
                person.seen_at = now;
            }
            Request::Look(look) => member.look = shown(&look, self.is_public),
            Request::Cheer(cheer) => {
                if cheer < CHEERS && person.cheered_at.is_none_or(|last| now >= last + CHEER_GAP_MS) {
                    person.cheered_at = Some(now);
                    self.post.send_to_all(&ToClient::Cheer { member: member.id, cheer });
                }
            }
            Request::Leave => self.put_out(place, None),
            _ if host != Some(member.id) => return Err(Objection::NotHost),
            Request::Choose(setup) => self.choose(*setup)?,
            Request::Begin => self.starts_at = self.starts_at.map(|_| now),
            Request::Lock(is_locked) => self.is_locked = is_locked,
            Request::Remove(id) => self.ban(id, place),
        }
        Ok(())
    }

    /// Whoever was ready for other rules is asked again.
    pub(super) fn choose(&mut self, setup: Setup) -> Result<(), Objection> {
        self.most_seats = setup.seats()?;
        self.usual_step_ms = setup.rules(2).map(|rules| rules.pace.interval(rules.start_length(), 100))?;
        self.setup = setup;
        self.changes += 1;
        for person in &mut self.people.0 {
            person.member.is_ready = false;
        }
        if self.phase() == Phase::Result {
            self.play = None;
        }
        self.post.send_to_all(&ToClient::Setup(Box::new(self.setup.clone())));
        Ok(())
    }

    /// One who stands in for an absent host cannot put that host out.
    fn ban(&mut self, id: MemberId, hosts_place: usize) {
        let place = self.people.0.iter().position(|person| person.member.id == id);
        let Some(place) = place.filter(|&place| place > hosts_place) else { return };
        self.banned.push_front(self.people.0[place].secret);
        self.banned.truncate(MOST_BANNED);
        self.put_out(place, Some(Refusal::Removed));
    }
}

/// A stranger's chosen name never reaches the others.
pub(super) fn shown(look: &Look, is_public: bool) -> Look {
    Look::new(if is_public { "" } else { &look.name }, &look.skin)
}
