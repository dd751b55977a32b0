//! What stays decoded. This is a program of its own, since all of a program's skins share one cache.

use std::fs;

use image::RgbImage;
use turncoat_skins::{Part, Skins};

#[test]
fn of_twenty_skins_that_were_checked_only_the_last_three_stay_decoded() {
    let themes = tempfile::tempdir().unwrap();
    for number in 10..30 {
        let folder = themes.path().join(number.to_string());
        fs::create_dir(&folder).unwrap();
        for name in ["black.png", "white.png"] {
            RgbImage::new(4, 4).save(folder.join(name)).unwrap();
        }
    }
    let skins = Skins::scan(Some(themes.path()));
    let own = || skins.iter().filter(|skin| !skin.is_built_in());
    own().for_each(|skin| skin.check().unwrap());

    // With the files gone, only what is still decoded can be drawn.
    themes.close().unwrap();
    let decoded = own().filter(|skin| Part::all().all(|part| skin.picture(part, 8).is_ok()));
    assert_eq!(decoded.map(|skin| skin.id()).collect::<Vec<_>>(), ["27", "28", "29"]);
}
