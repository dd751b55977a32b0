//! Keeps a sound device open, on a thread of its own, and looks for one again whenever it has gone.

use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread::{sleep, spawn};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use rodio::cpal::traits::HostTrait;
use rodio::cpal::{self, StreamError};
use rodio::{DeviceSinkBuilder, DeviceTrait, MixerDeviceSink};

use crate::platform::{SoundOutput, Waker};

const LOOK_EVERY: Duration = Duration::from_millis(1500);
/// A device that works may report a fault now and then. For one that has gone, cpal retries without a pause.
const MOST_FAULTS_A_SECOND: u32 = 200;

pub(crate) fn open_sound_device(app: &mut App) {
    let (output, waker) = (app.world().resource::<SoundOutput>().clone(), app.world().resource::<Waker>().clone());
    spawn(move || keep_open(&output, &waker));
}

fn keep_open(output: &SoundOutput, waker: &Waker) {
    let mut has_warned = false;
    for attempt in 0_u64.. {
        // ALSA would print its own lines at every attempt.
        #[cfg(target_os = "linux")]
        let _muted = alsa::Output::local_error_handler();
        let (lost, loss) = sync_channel(1);
        // Later, a card that is taken directly would be kept from the sound server that is about to return.
        let sink = open_default(&lost).or_else(|| (attempt == 0).then(|| open_any(&lost)).flatten());
        if let Some(mut sink) = sink {
            has_warned = false;
            sink.log_on_drop(false);
            output.connect(sink.mixer().clone());
            waker.wake();
            let _ = loss.recv();
            output.disconnect();
        } else if !has_warned {
            has_warned = true;
            warn!("no sound device: the game is silent until there is one");
        }
        sleep(LOOK_EVERY);
    }
}

fn open_default(lost: &SyncSender<()>) -> Option<MixerDeviceSink> {
    open(cpal::default_host().default_output_device()?, lost)
}

fn open_any(lost: &SyncSender<()>) -> Option<MixerDeviceSink> {
    // JACK's library prints lines of its own when it finds no server.
    let is_worth_a_try = |device: &cpal::Device| {
        device.description().is_ok_and(|it| it.driver().is_some_and(|driver| !["null", "jack"].contains(&driver)))
    };
    cpal::default_host().devices().ok()?.filter(is_worth_a_try).find_map(|device| open(device, lost))
}

fn open(device: cpal::Device, lost: &SyncSender<()>) -> Option<MixerDeviceSink> {
    let (lost, mut since, mut faults) = (lost.clone(), Instant::now(), 0);
    let watch = move |fault| {
        if since.elapsed() > Duration::from_secs(1) {
            since = Instant::now();
            faults = 0;
        }
        faults += 1;
        let has_gone = matches!(fault, StreamError::DeviceNotAvailable | StreamError::StreamInvalidated);
        if has_gone || faults > MOST_FAULTS_A_SECOND {
            let _ = lost.try_send(());
        }
    };
    DeviceSinkBuilder::from_device(device).ok()?.with_error_callback(watch).open_sink_or_fallback().ok()
}
