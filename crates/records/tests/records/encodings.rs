use encoding_rs::{EUC_JP, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

use crate::only;

#[test]
fn names_read_in_the_old_encodings() {
    for (encoding, black, white) in [
        (SHIFT_JIS, "山田太郎", "ソウ表子"),
        (SHIFT_JIS, "佐藤", "鈴木"),
        (EUC_JP, "先手の選手", "後手の選手"),
        (EUC_KR, "김민수", "이서연"),
        (GBK, "王小明", "张建国"),
        (WINDOWS_1251, "Иванов Сергей", "Петрова Анна"),
        (WINDOWS_1250, "Dvořák Jiří", "Černý Tomáš"),
        (WINDOWS_1252, "Muñoz", "Ann"),
        (WINDOWS_1252, "Müller Jörg", "Lévy François"),
        (WINDOWS_1252, "Søren", "Åsa"),
        (WINDOWS_1252, "Hélène", "João"),
    ] {
        for layout in
            ["[Black \"{b}\"]\n[White \"{w}\"]\n1. f5", "(;GM[2]PB[{b}]PW[{w}])", "black,white,moves\n{b},{w},f5"]
        {
            let names = only(encoding.encode(&layout.replace("{b}", black).replace("{w}", white)).0).names;
            assert_eq!((names.black.unwrap(), names.white.unwrap()), (black.into(), white.into()), "{layout}");
        }
    }
}
