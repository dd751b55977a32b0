//! The player's medals. What earns each is in the `coach` crate, and a game's are stored as it is counted.

mod screen;

use bevy::prelude::*;
use coach::Medals;
use storage::ProfileId;

use crate::base::Notice;
use crate::features::coach::{GameRewarded, PlayerProgress, ProgressMade};
use crate::services::audio::Speaker;
use crate::services::locale::{Locale, t};
use crate::services::saving::{PlayerSwitched, Players, Storage};

pub(super) fn plugin(app: &mut App) {
    let player = app.world().resource::<Players>().current();
    let medals = app.world().resource::<Storage>().load_at_launch_for(player);
    app.insert_resource(PlayerMedals(medals)).add_plugins(screen::plugin).add_observer(announce_milestones);
    app.add_observer(read_medals).add_observer(take_medals);
    app.add_observer(|rewarded: On<GameRewarded>, mut commands: Commands| {
        commands.trigger(MedalsStored(rewarded.player, rewarded.medals.clone()));
    });
}

#[derive(Resource, Deref)]
struct PlayerMedals(Medals);

#[derive(Event)]
struct MedalsStored(ProfileId, Medals);

fn read_medals(switched: On<PlayerSwitched>, storage: Res<Storage>) {
    let player = switched.0;
    storage.ask(move |store| MedalsStored(player, store.load_for(player)));
}

fn take_medals(stored: On<MedalsStored>, players: Res<Players>, mut medals: ResMut<PlayerMedals>) {
    if stored.0 == players.current() {
        medals.0.clone_from(&stored.1);
    }
}

/// Those that a lesson or a puzzle has earned. A game's are shown by its ending.
fn announce_milestones(
    made: On<ProgressMade>,
    medals: Res<PlayerMedals>,
    progress: Res<PlayerProgress>,
    locale: Res<Locale>,
    speaker: Speaker,
    mut commands: Commands,
) {
    let new = medals.earned(&progress).into_iter().filter(|&medal| !medals.has(medal, &made.before));
    let names: Vec<_> = new.map(|medal| t!(locale, medal.name_key())).collect();
    if !names.is_empty() {
        commands.trigger(Notice::brief(format!(
            "{}: {}",
            t!(locale, "new-medals", count = names.len()),
            names.join(", ")
        )));
        speaker.play(|sounds| &sounds.star, 1.0);
    }
}
