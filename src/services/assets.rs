//! The assets inside the binary that belong to no skin, and the loader for their SVG pictures.

use std::path::Path;

use bevy::asset::io::memory::{Dir, MemoryAssetReader};
use bevy::asset::io::{AssetSourceBuilder, AssetSourceId, Reader};
use bevy::asset::{AssetLoader, LoadContext, RenderAssetUsages};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat, TextureUsages};
use bevy_asset_loader::prelude::*;
use image::RgbaImage;
use include_dir::include_dir;

/// With the `dev` feature, these assets are read from here instead.
pub(crate) const SOURCE_FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets");

pub(crate) static LOCALES: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

static FOLDERS: [(&str, include_dir::Dir); 4] = [
    ("art", include_dir!("$CARGO_MANIFEST_DIR/assets/art")),
    ("audio", include_dir!("$CARGO_MANIFEST_DIR/assets/audio")),
    ("fonts", include_dir!("$CARGO_MANIFEST_DIR/assets/fonts")),
    ("icons", include_dir!("$CARGO_MANIFEST_DIR/assets/icons")),
];

/// Makes the embedded folders Bevy's default asset source. It must come before `AssetPlugin`.
pub(crate) fn register_embedded_assets(app: &mut App) {
    if cfg!(feature = "dev") {
        app.register_asset_source(AssetSourceId::Default, AssetSourceBuilder::platform_default(SOURCE_FOLDER, None));
        return;
    }
    let root = Dir::default();
    for (name, folder) in &FOLDERS {
        for file in folder.files().chain(folder.dirs().flat_map(include_dir::Dir::files)) {
            root.insert_asset(&Path::new(name).join(file.path()), file.contents());
        }
    }
    let source = AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, source);
}

pub(super) fn plugin(app: &mut App) {
    app.init_asset_loader::<SvgLoader>();
}

#[derive(AssetCollection, Resource)]
pub(crate) struct Art {
    #[asset(path = "fonts/Nunito-Bold.ttf")]
    pub(crate) body_font: Handle<Font>,
    #[asset(path = "fonts/Nunito-ExtraBold.ttf")]
    pub(crate) heavy_font: Handle<Font>,
    #[asset(path = "fonts/PirataOne-Regular.ttf")]
    pub(crate) pirate_font: Handle<Font>,
    #[asset(path = "art/icon.svg")]
    pub(crate) emblem: Handle<Image>,
    #[asset(path = "icons", collection(typed, mapped))]
    icons: HashMap<AssetFileStem, Handle<Image>>,
}

impl Art {
    /// The icon in `assets/icons/<name>.svg`.
    pub(crate) fn icon(&self, name: &str) -> Handle<Image> {
        self.icons.get(name).unwrap_or(&self.emblem).clone()
    }
}

/// `assets/art/<name>.svg`, so many pixels wide. No frame waits for it.
pub(crate) fn load_drawing(server: &AssetServer, name: &str, width: u32) -> Handle<Image> {
    let set_width = move |setting: &mut Option<u32>| *setting = Some(width);
    server.load_builder().with_settings(set_width).load(format!("art/{name}.svg"))
}

/// How many times finer than usual a window needs its pictures.
pub(crate) fn detail(window: &Window) -> u32 {
    const FINE_FROM_HEIGHT: u32 = 1250;
    if window.physical_size().min_element() >= FINE_FROM_HEIGHT { 2 } else { 1 }
}

#[derive(Default, TypePath)]
struct SvgLoader;

impl AssetLoader for SvgLoader {
    type Asset = Image;
    /// The width to draw it at, in pixels.
    type Settings = Option<u32>;
    type Error = BevyError;

    async fn load(&self, reader: &mut dyn Reader, width: &Option<u32>, context: &mut LoadContext<'_>) -> Result<Image> {
        let mut source = Vec::new();
        reader.read_to_end(&mut source).await?;
        let width = width.unwrap_or(if context.path().path().starts_with("icons") { 96 } else { 256 });
        Ok(texture(skins::render_svg(&source, width)?))
    }

    fn extensions(&self) -> &[&str] {
        &["svg"]
    }
}

/// A picture as a texture. Small ones are drawn at many sizes, so they get mipmaps to stay smooth.
pub(crate) fn texture(picture: RgbaImage) -> Image {
    const LARGEST_MIPMAPPED: u32 = 512;
    let (width, height) = picture.dimensions();
    let halve = |level: &RgbaImage| {
        let (width, height) = (level.width() / 2, level.height() / 2);
        (width.min(height) >= 8 && level.width() <= LARGEST_MIPMAPPED)
            .then(|| image::imageops::thumbnail(level, width, height))
    };
    let levels: Vec<_> = std::iter::successors(Some(picture), halve).map(RgbaImage::into_raw).collect();
    from_levels(uvec2(width, height), levels)
}

/// A texture that is only ever drawn at its own size.
pub(crate) fn exact_texture(picture: RgbaImage) -> Image {
    from_levels(picture.dimensions().into(), vec![picture.into_raw()])
}

fn from_levels(UVec2 { x: width, y: height }: UVec2, levels: Vec<Vec<u8>>) -> Image {
    let size = Extent3d { width, height, depth_or_array_layers: 1 };
    let mut image =
        Image::new_uninit(size, TextureDimension::D2, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    image.texture_descriptor.mip_level_count = levels.len() as u32;
    // Bevy reloads into a texture that it may write to, and leaves its mipmaps stale. This makes it take a new one.
    image.texture_descriptor.usage -= TextureUsages::COPY_DST;
    image.data = levels.into_iter().reduce(|mut all, level| {
        all.extend(level);
        all
    });
    image
}
