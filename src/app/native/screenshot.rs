//! `--screenshot`: draws into an image in place of a window, saves the first complete frame, and exits.

use std::sync::{Arc, Mutex};

use anyhow::Context;
use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};

use super::Surface;
use crate::base::{Ready, RunningTasks, Stage};
use crate::features::online::{Club, Visit};
use crate::services::saving::Storage;

/// Text and pictures each need a frame or two to reach the renderer.
const STEADY_FRAMES: u8 = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Failure>();
    app.add_systems(PostStartup, draw_into_an_image)
        .add_systems(Update, capture.after(Stage::Ui).run_if(resource_exists::<Ready>));
}

/// Outlives the app, which `App::run` consumes.
#[derive(Resource, Clone, Default)]
pub(super) struct Failure(Arc<Mutex<Option<anyhow::Error>>>);

impl Failure {
    pub(super) fn take(&self) -> Option<anyhow::Error> {
        self.0.lock().ok()?.take()
    }
}

fn draw_into_an_image(
    mut target: Single<&mut RenderTarget, With<Camera>>,
    window: Single<&Window>,
    mut images: ResMut<Assets<Image>>,
) {
    let canvas = Image::new_target_texture(
        window.physical_width(),
        window.physical_height(),
        TextureFormat::Rgba8UnormSrgb,
        None,
    );
    **target = images.add(canvas).into();
}

fn capture(
    target: Single<&RenderTarget, With<Camera>>,
    pictures: Query<&ImageNode>,
    sprites: Query<&Sprite>,
    server: Res<AssetServer>,
    (tasks, storage): (Res<RunningTasks>, Res<Storage>),
    (visit, club): (Option<Res<Visit>>, Option<Res<Club>>),
    mut steady: Local<u8>,
    mut commands: Commands,
) {
    if *steady < STEADY_FRAMES {
        let mut shown = pictures.iter().map(|picture| &picture.image).chain(sprites.iter().map(|sprite| &sprite.image));
        let connecting = visit.is_some_and(|it| it.is_connecting()) || club.is_some_and(|it| it.is_connecting());
        let loading = connecting
            || tasks.any()
            || storage.owes_an_answer()
            || shown.any(|image| server.load_state(image).is_loading());
        *steady = if loading { 0 } else { *steady + 1 };
        if *steady == STEADY_FRAMES {
            commands.spawn(Screenshot(target.clone())).observe(save);
        }
    }
}

fn save(
    captured: On<ScreenshotCaptured>,
    surface: Res<Surface>,
    failure: Res<Failure>,
    mut exit: MessageWriter<AppExit>,
) {
    if let (Surface::Screenshot(path), Ok(mut failure)) = (&*surface, failure.0.lock()) {
        let write = || {
            anyhow::Ok(
                captured.image.clone().try_into_dynamic()?.to_rgb8().save_with_format(path, image::ImageFormat::Png)?,
            )
        };
        *failure = write().with_context(|| format!("cannot write {}", path.display())).err();
    }
    exit.write(AppExit::Success);
}
