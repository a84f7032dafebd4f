//! Keeps the admissions in step with Undo and Redo, so that a seat never comes back without its phone.

use tablehop_host::{Host, RecordId, Standing};

use super::admissions::{Admissions, Phone, Reversal};

impl Admissions {
    /// Makes the change that goes with a step of the journal, and keeps what it takes to reverse that.
    pub fn change_with(&mut self, step: RecordId, change: impl FnOnce(&mut Self)) {
        let (phones, benched, unlisted) = (self.phones.clone(), self.benched.clone(), self.unlisted.clone());
        change(self);
        let changed = phones.keys().chain(self.phones.keys()).filter(|id| phones.get(id) != self.phones.get(id));
        self.reversals.push(Reversal {
            step,
            is_in_force: true,
            phones: changed.map(|&id| (id, phones.get(&id).cloned())).collect(),
            benched: in_only_one(&benched, &self.benched),
            unlisted: in_only_one(&unlisted, &self.unlisted),
        });
    }

    /// Takes back the changes whose steps have been undone, and makes those again whose steps have been redone. A phone
    /// whose player has been taken off the list goes too. Says whether anything has changed.
    pub fn follow_steps(&mut self, host: &Host) -> bool {
        let mut reversals = std::mem::take(&mut self.reversals);
        let mut has_changed = false;
        let is_in_force = |reversal: &Reversal| host.standing_of(reversal.step) == Standing::InForce;
        for undone in reversals.iter_mut().rev().filter(|reversal| reversal.is_in_force && !is_in_force(reversal)) {
            self.reverse(undone);
            has_changed = true;
        }
        for redone in reversals.iter_mut().filter(|reversal| !reversal.is_in_force && is_in_force(reversal)) {
            self.reverse(redone);
            has_changed = true;
        }
        reversals.retain(|reversal| host.standing_of(reversal.step) != Standing::Gone);
        self.reversals = reversals;

        let is_orphan = |phone: &Phone| phone.player.is_some_and(|key| !host.has_player(key));
        if self.phones.values().any(is_orphan) {
            let send_orphans_away = |admissions: &mut Self| admissions.send_away(|_, phone| is_orphan(phone));
            match host.last_step() {
                Some(step) => self.change_with(step, send_orphans_away),
                None => send_orphans_away(self),
            }
            has_changed = true;
        }
        has_changed
    }

    /// Crosses to the other side of a step. The reversal then holds the side that was left.
    fn reverse(&mut self, reversal: &mut Reversal) {
        reversal.is_in_force = !reversal.is_in_force;
        for (&id, other_side) in &mut reversal.phones {
            let this_side = self.phones.remove(&id);
            if let Some(phone) = std::mem::replace(other_side, this_side) {
                // The phone may have asked to join again meanwhile.
                self.phones.retain(|_, asking| asking.token != phone.token);
                self.phones.insert(id, phone);
            }
        }
        self.benched = in_only_one(&self.benched, &reversal.benched);
        self.unlisted = in_only_one(&self.unlisted, &reversal.unlisted);
    }
}

fn in_only_one<T: Copy + PartialEq>(one: &[T], other: &[T]) -> Vec<T> {
    one.iter().chain(other).copied().filter(|item| one.contains(item) != other.contains(item)).collect()
}
