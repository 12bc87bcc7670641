use gomoku::rules::{Action, Setup};

use super::*;

#[tokio::test]
async fn a_move_that_cannot_be_stored_is_neither_acknowledged_nor_shown() {
    let folder = std::env::temp_dir().join(format!("gomoku-server-{}", secret::room_id()));
    std::fs::create_dir(&folder).unwrap();
    let file = folder.join("rooms.db");
    let hub = Hub::start(Store::open(&file).unwrap(), 1).unwrap();
    let id = hub.create(Room::new(Setup::default(), None).unwrap()).await.unwrap();
    let token = Key::from_token(&"t".repeat(32)).ok();
    let mut visit = hub.enter(id.clone(), token.clone()).await.unwrap();
    visit.ask(Request::Join { seat: None }).await.unwrap();
    visit.view.mark_unchanged();

    let disk = rusqlite::Connection::open(&file).unwrap();
    disk.execute_batch(
        "CREATE TRIGGER no_room BEFORE UPDATE ON server BEGIN SELECT RAISE(FAIL, 'full'); END",
    )
    .unwrap();
    let pass = Request::Play { at: 0, action: Action::Pass };
    assert_eq!(visit.ask(pass.clone()).await, Err(Error::Unavailable));
    assert!(visit.view.changed().await.is_err());
    assert_eq!(hub.check_health().await, Err(Error::Unavailable));

    disk.execute_batch("DROP TRIGGER no_room").unwrap();
    // A write that began before the repair may still fail.
    let _ = hub.check_health().await;
    let visit = hub.enter(id, token).await.unwrap();
    assert_eq!(visit.ask(pass).await, Ok(Granted::Done));
    assert_eq!(hub.check_health().await, Ok(()));

    hub.stop().await;
    drop(disk);
    std::fs::remove_dir_all(folder).unwrap();
}
