//! The page that a Turncoat server gives to a guest's browser.
