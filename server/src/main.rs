//! The `gomoku-server` program.

use std::{error::Error, process::ExitCode};

use clap::Parser;
use gomoku_server::{config::Config, hub::Hub, serve};
use tokio::{net::TcpListener, signal};

#[tokio::main]
async fn main() -> ExitCode {
    let config = Config::parse();
    tracing_subscriber::fmt().json().flatten_event(true).with_target(false).init();
    match run(config).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("gomoku-server: {error}");
            ExitCode::FAILURE
        }
    }
}

async fn run(config: Config) -> Result<(), Box<dyn Error>> {
    if let Some(site) = config.site.as_ref().filter(|site| !site.join("index.html").is_file()) {
        return Err(format!("{} has no index.html; `npm run build` makes the site", site.display()).into());
    }
    let stop = stop_signal()?;
    let hub =
        Hub::start(&config).map_err(|error| format!("cannot use {}: {error}", config.data.display()))?;
    let listener = TcpListener::bind(&config.listen)
        .await
        .map_err(|error| format!("cannot listen on {}: {error}", config.listen))?;

    tracing::info!(url = format!("http://{}/", listener.local_addr()?), "listening");
    serve(listener, config, hub, stop).await?;
    tracing::info!("stopped");
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future> {
    use signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future> {
    Ok(signal::ctrl_c())
}
