use std::time::{Duration, Instant};

use axum::http::{HeaderMap, HeaderValue};
use gomoku_server::{
    limits::{NAME_LENGTH, TOURNAMENT_ROUNDS, TokenBucket, client_address},
    protocol::VERSION,
};

#[test]
fn the_page_has_the_same_version_and_limits() {
    let page = include_str!("../../../www/api/protocol.ts");
    assert!(page.contains(&format!("PROTOCOL = {VERSION};")));
    assert!(page.contains(&format!("NAME_LENGTH = {NAME_LENGTH};")));
    assert!(page.contains(&format!("TOURNAMENT_ROUNDS = {TOURNAMENT_ROUNDS};")));
}

#[test]
fn an_allowance_admits_its_burst_and_then_its_rate() {
    let start = Instant::now();
    let mut bucket = TokenBucket::new(40, Duration::from_secs(10), start);
    let mut admitted =
        |seconds| (0..100).filter(|_| bucket.spend(start + Duration::from_secs(seconds)).is_ok()).count();
    assert_eq!([0, 1, 1, 1000].map(&mut admitted), [40, 4, 0, 40]);
    assert!(TokenBucket::new(0, Duration::from_secs(10), start).spend(start).is_err());
}

#[test]
fn only_the_proxies_are_believed_about_an_address() {
    for (forwarded, proxies, expected) in [
        ("192.0.2.1", 0, "127.0.0.1"),
        ("192.0.2.1, 192.0.2.2", 1, "192.0.2.2"),
        ("192.0.2.1, 192.0.2.2, 192.0.2.3", 2, "192.0.2.2"),
        ("é, 192.0.2.2:4711", 1, "192.0.2.2"),
        ("192.0.2.1", 2, "127.0.0.1"),
        ("nonsense", 1, "127.0.0.1"),
        ("::ffff:192.0.2.1", 1, "192.0.2.1"),
        ("2001:db8:1:2:3:4:5:6", 1, "2001:db8:1:2::"),
    ] {
        let mut headers = HeaderMap::new();
        headers.insert("x-forwarded-for", HeaderValue::from_bytes(forwarded.as_bytes()).unwrap());
        assert_eq!(client_address([127, 0, 0, 1].into(), &headers, proxies).to_string(), expected);
    }
}
