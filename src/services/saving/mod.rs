//! What the player keeps between runs. The store is out of every system's reach, so that no frame waits for the disk:
//! a system hands over work, which is done in order, and hears of its result by an event.

mod players;
mod prefs;

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, OnceLock};

use bevy::ecs::event::GlobalTrigger;
use bevy::prelude::*;
use storage::{Document, ProfileId, Store};

use crate::base::{Listening, Notice, Upkeep};
use crate::platform::{Waker, WorkQueue};
use crate::services::locale::Locale;

pub(crate) use players::{PlayerSwitched, Players};
pub(crate) use prefs::Prefs;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((prefs::plugin, players::plugin)).add_systems(Startup, connect_waker);
    app.add_systems(Update, (deliver_answers.in_set(Listening), pass_on_notices.in_set(Upkeep)));
    app.add_systems(Last, (|storage: Res<Storage>| storage.flush()).run_if(on_message::<AppExit>).in_set(Flushing));
    app.configure_sets(Last, Flushing.after(bevy::window::ExitSystems));
}

/// Waits for the disk, in the last frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Flushing;

type Answer = Box<dyn FnOnce(&mut Commands) + Send>;

#[derive(Resource)]
pub(crate) struct Storage {
    store: Arc<Store>,
    queue: WorkQueue,
    /// Each answer holds a copy until it is delivered, so the copies count the answers to come.
    answer_to: Arc<Sender<Answer>>,
    answers: Mutex<Receiver<Answer>>,
    waker: Arc<OnceLock<Waker>>,
}

impl Storage {
    pub(crate) fn new(store: Store) -> Self {
        let (answer_to, answers) = channel();
        Self {
            store: Arc::new(store),
            queue: default(),
            answer_to: Arc::new(answer_to),
            answers: Mutex::new(answers),
            waker: default(),
        }
    }

    /// Reads at once, which is for plugins, before there is any frame.
    pub(crate) fn load_at_launch<D: Document>(&self) -> D {
        self.store.load()
    }

    /// The same, for a document that each player has one of.
    pub(crate) fn load_at_launch_for<D: Document>(&self, player: ProfileId) -> D {
        self.store.load_for(player)
    }

    /// The store itself, before there is any frame.
    pub(crate) fn at_launch(&self) -> &Store {
        &self.store
    }

    /// Does some work with the store, after all that was handed over before.
    pub(crate) fn run(&self, work: impl FnOnce(&Store) + Send + 'static) {
        let store = self.store.clone();
        self.queue.push(move || work(&store));
    }

    /// The same, and then triggers the event that the work returns.
    pub(crate) fn ask<E: for<'a> Event<Trigger<'a> = GlobalTrigger>>(
        &self,
        work: impl FnOnce(&Store) -> E + Send + 'static,
    ) {
        let (answer_to, waker) = (self.answer_to.clone(), self.waker.clone());
        self.run(move |store| {
            let (event, sender) = (work(store), Sender::clone(&answer_to));
            _ = sender.send(Box::new(move |commands| {
                commands.trigger(event);
                drop(answer_to);
            }));
            if let Some(waker) = waker.get() {
                waker.wake();
            }
        });
    }

    pub(crate) fn owes_an_answer(&self) -> bool {
        Arc::strong_count(&self.answer_to) > 1
    }

    /// Waits until all work is done and written.
    pub(crate) fn flush(&self) {
        self.queue.finish();
        self.store.flush();
    }

    pub(crate) fn themes_dir(&self) -> Option<PathBuf> {
        self.store.themes_dir()
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        self.flush();
    }
}

/// An answer, or word of a failed write, comes from another thread, by when the app may be asleep.
fn connect_waker(storage: Res<Storage>, waker: Res<Waker>) {
    let waker = storage.waker.get_or_init(|| waker.clone()).clone();
    storage.store.on_notice(move || waker.wake());
}

fn deliver_answers(storage: Res<Storage>, mut commands: Commands) {
    let Ok(answers) = storage.answers.lock() else { return };
    for answer in answers.try_iter() {
        answer(&mut commands);
    }
}

fn pass_on_notices(storage: Res<Storage>, locale: Res<Locale>, mut commands: Commands) {
    for notice in storage.store.take_notices() {
        warn!("{notice}");
        commands.trigger(Notice::warning(locale.storage_notice(&notice)));
    }
}
