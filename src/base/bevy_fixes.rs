//! Workarounds for Bevy 0.19. With each new release, see which can go.
//!
//! Two larger ones have files of their own: `platform/sound_output.rs`, and OpenGL in `app/native/graphics.rs`.

use std::time::Duration;

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;
use bevy::text::FontAtlasSet;
use bevy::time::TimeReceiver;
use bevy::ui::UiSystems;

use super::frames::Frames;
use super::stages::{Listening, Views};

const LOOK_AT_PICTURES_EVERY: Duration = Duration::from_millis(40);

pub(super) fn plugin(app: &mut App) {
    // The renderer's clock lags a frame behind, which would put a whole sleep into an animation's first step.
    app.world_mut().remove_resource::<TimeReceiver>();
    // A picture that is finished while the app exits would panic inside Bevy, if the server had gone first.
    std::mem::forget(app.world().resource::<AssetServer>().clone());
    run_frames_on_one_thread(app);
    app.add_systems(Update, drop_old_glyphs.after(Listening).before(Views)).add_systems(PostUpdate, await_pictures);
    app.add_systems(PostUpdate, wrap_as_measured.after(UiSystems::Layout).before(UiSystems::PostLayout));
}

/// The systems are so small that handing them to other threads costs more than running them.
fn run_frames_on_one_thread(app: &mut App) {
    let frame = [
        First.intern(),
        PreUpdate.intern(),
        StateTransition.intern(),
        Update.intern(),
        PostUpdate.intern(),
        Last.intern(),
    ];
    for label in frame {
        app.edit_schedule(label, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()));
    }
}

/// The asset server does not wake the app when it has finished a picture.
fn await_pictures(
    pictures: Query<&ImageNode, Changed<ImageNode>>,
    sprites: Query<&Sprite, Changed<Sprite>>,
    server: Res<AssetServer>,
    mut awaited: Local<Vec<AssetId<Image>>>,
    mut frames: ResMut<Frames>,
) {
    awaited.extend(pictures.iter().map(|picture| picture.image.id()));
    awaited.extend(sprites.iter().map(|sprite| sprite.image.id()));
    awaited.retain(|&picture| server.load_state(picture).is_loading());
    if !awaited.is_empty() {
        frames.want_in(LOOK_AT_PICTURES_EVERY);
    }
}

/// Bevy keeps a megabyte for every size of text that it has ever drawn.
fn drop_old_glyphs(
    ui_scale: Res<UiScale>,
    window: Single<&Window>,
    mut drawn_at: Local<f32>,
    mut atlases: ResMut<FontAtlasSet>,
    mut texts: Query<&mut Text>,
) {
    let scale = ui_scale.0 * window.scale_factor();
    if std::mem::replace(&mut *drawn_at, scale) != scale {
        atlases.clear();
        for mut text in &mut texts {
            text.set_changed();
        }
    }
}

/// Bevy measures a text at its exact width but wraps it at the rounded one, which can add a line that has no room.
fn wrap_as_measured(mut texts: Query<&mut ComputedNode, With<Text>>) {
    for mut node in &mut texts {
        let lost = (node.unrounded_size.x - node.size.x).max(0.0);
        node.bypass_change_detection().padding.max_inset.x = -lost;
    }
}
