//! A file for each file format. None knows another.

#[cfg(feature = "records")]
pub mod bdt;
#[cfg(feature = "records")]
pub mod c5;
#[cfg(feature = "records")]
pub mod db;
#[cfg(feature = "records")]
pub mod json;
pub mod link;
pub mod moves;
#[cfg(feature = "records")]
pub mod playok;
#[cfg(feature = "records")]
pub mod protocol;
pub mod psq;
#[cfg(feature = "records")]
pub mod renjunet;
pub mod renlib;
pub mod sgf;
pub mod study_link;
#[cfg(feature = "records")]
pub mod yixin;
