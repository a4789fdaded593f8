//! The one queue for keys, mouse events and pastes.
//!
//! An input waits until the work that earlier inputs began is over, so typing ahead does the same as typing slowly.
//! But some work never ends. Once it has been [`LONG`], the user can see it on the screen, and the keys that stop it
//! or only change the view do not wait.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crossterm::event::Event;

use super::keys::{Action, Keymap, TimeAction};

const LONG: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct InputQueue {
    /// Each input, and when it arrived.
    inputs: VecDeque<(Event, Instant)>,
    /// When the present work began.
    working_since: Option<Instant>,
}

fn action_of(input: &Event, keymap: Keymap) -> Option<Action> {
    keymap.action(input.as_key_event()?)
}

impl InputQueue {
    pub fn push(&mut self, input: Event, now: Instant) {
        self.inputs.push_back((input, now));
    }

    /// Adds a drag in place of one that is still waiting at the end.
    pub fn push_latest_drag(&mut self, drag: Event, now: Instant) {
        self.inputs.pop_back_if(|(last, _)| last.as_mouse_event().is_some_and(|mouse| mouse.kind.is_drag()));
        self.push(drag, now);
    }

    pub fn is_empty(&self) -> bool {
        self.inputs.is_empty()
    }

    /// What the first input would do.
    pub fn next_action(&self, keymap: Keymap) -> Option<Action> {
        action_of(&self.inputs.front()?.0, keymap)
    }

    /// Takes the next input, unless it must wait.
    pub fn pop(&mut self, keymap: Keymap, is_working: bool, now: Instant) -> Option<Event> {
        self.working_since = is_working.then(|| self.working_since.unwrap_or(now));
        if let Some(since) = self.working_since {
            self.skip_to_stop(keymap, since, now);
            let &(ref input, arrived) = self.inputs.front()?;
            let has_seen_the_work = arrived >= since + LONG;
            let is_due = match action_of(input, keymap) {
                // These end in the same way wherever the work has got to.
                Some(Action::Quit | Action::Interrupt | Action::Time(TimeAction::Home)) => true,
                Some(Action::Escape) => now >= since + LONG,
                Some(action) => has_seen_the_work && action.suits_long_work(),
                None => has_seen_the_work && !input.is_paste(),
            };
            if !is_due {
                return None;
            }
        }
        self.inputs.pop_front().map(|(input, _)| input)
    }

    /// After a long wait, a key that stops the work goes first. The inputs before it were meant for the result of
    /// that work, so they are dropped.
    fn skip_to_stop(&mut self, keymap: Keymap, working_since: Instant, now: Instant) {
        let Some(&(_, first_arrived)) = self.inputs.front() else { return };
        let long_at = working_since.min(first_arrived) + LONG;
        let mut may_be_text = false;
        let stop = self.inputs.iter().position(|(input, arrived)| match action_of(input, keymap) {
            Some(Action::Interrupt) => now >= long_at,
            // One that came earlier may be meant for a dialog or a mode that is still to open.
            Some(Action::Escape) => *arrived >= long_at,
            Some(Action::Quit) => *arrived >= long_at && !may_be_text,
            action => {
                may_be_text |= action.is_some_and(Action::may_ask_for_a_name);
                false
            }
        });
        self.inputs.drain(..stop.unwrap_or(0));
    }
}
