//! Chooses the graphics driver: the system's own kind (Vulkan, Metal or DirectX), or else OpenGL.

use std::sync::Arc;

use anyhow::{Context, ensure};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper};
use bevy::render::settings::{PowerPreference, RenderCreation, WgpuSettings};
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{Backends, DeviceDescriptor, Instance, InstanceDescriptor, RequestAdapterOptions};

use super::Surface;

const NO_DRIVER: &str = "no graphics driver found: install mesa-vulkan-drivers and libvulkan1 (Debian, Ubuntu), or \
                         your system's Vulkan or OpenGL driver; a software one will do";

/// Takes the place of Bevy's `RenderPlugin`, which panics without a driver. Ask `check` how it went.
pub(super) fn plugin(app: &mut App) {
    let without_renderer = || WgpuSettings { backends: None, ..default() }.into();
    let render_creation = if *app.world().resource::<Surface>() == Surface::Headless {
        without_renderer()
    } else {
        choose(app).unwrap_or_else(|why| {
            app.insert_resource(Failure(why)).add_systems(Startup, report_failure);
            without_renderer()
        })
    };
    app.add_plugins(RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() });
}

pub(super) fn check(app: &mut App) -> anyhow::Result<()> {
    app.world_mut().remove_resource::<Failure>().map_or(Ok(()), |failure| Err(failure.0))
}

#[derive(Resource)]
struct Failure(anyhow::Error);

/// For an app that is run without `check`.
fn report_failure(failure: Res<Failure>, mut exit: MessageWriter<AppExit>) {
    error!("{:#}", failure.0);
    exit.write(AppExit::error());
}

/// Held until Bevy has its own, which saves loading the driver twice.
#[derive(Resource)]
struct Driver(#[expect(dead_code, reason = "held only to keep the driver loaded")] Instance);

fn choose(app: &mut App) -> anyhow::Result<RenderCreation> {
    // `WGPU_BACKEND` can narrow the choice.
    let allowed = Backends::from_env().unwrap_or(Backends::all());
    let backends = allowed - Backends::GL;
    let instance = Instance::new(InstanceDescriptor { backends, ..InstanceDescriptor::new_without_display_handle() });
    if block_on(instance.enumerate_adapters(backends)).is_empty() {
        ensure!(allowed.contains(Backends::GL), NO_DRIVER);
        return open_gl(app.world().get_resource());
    }
    app.insert_resource(Driver(instance));
    Ok(WgpuSettings { backends: Some(backends), power_preference: PowerPreference::LowPower, ..default() }.into())
}

/// Bevy 0.19 does not tell wgpu of the display, without which OpenGL cannot draw into a window.
fn open_gl(display: Option<&DisplayHandleWrapper>) -> anyhow::Result<RenderCreation> {
    let descriptor = match display {
        Some(display) => InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone())),
        None => InstanceDescriptor::new_without_display_handle(),
    };
    let instance = Instance::new(InstanceDescriptor { backends: Backends::GL, ..descriptor });
    let adapter = block_on(instance.request_adapter(&RequestAdapterOptions::default())).ok().context(NO_DRIVER)?;
    // No more than the page asks of WebGL2, where the game is known to work.
    let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
    let (device, queue) = block_on(adapter.request_device(&DeviceDescriptor { required_limits, ..default() }))
        .context("the OpenGL driver cannot draw the game")?;
    Ok(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
