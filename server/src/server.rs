//! One node, from its first port to its last save.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use tokio::net::TcpListener;
use tokio::time::timeout;

use crate::capacity::Capacity;
use crate::hub::Hub;
use crate::metrics::Metrics;
use crate::options::Options;
use crate::rooms::Rooms;
use crate::store::{Node, Store};
use crate::wire::LINGER;
use crate::{announce, listen, web};

const MOST_REQUESTS_AT_ONCE: usize = 2_000;
const MOST_SCRAPES_AT_ONCE: usize = 16;

pub struct Server {
    pub hub: Arc<Hub>,
    pub address: SocketAddr,
    pub metrics_address: Option<SocketAddr>,
}

async fn bind(host: IpAddr, port: u16, options: &str) -> Result<(TcpListener, SocketAddr), String> {
    let cannot_listen = |error| format!("Cannot listen on {host}, port {port}: {error}. Try another {options}.");
    let listener = TcpListener::bind((host, port)).await.map_err(cannot_listen)?;
    let bound = listener.local_addr().map_err(cannot_listen)?;
    Ok((listener, bound))
}

impl Server {
    pub async fn start(mut options: Options) -> Result<Self, String> {
        options.check_data_is_private()?;
        let (listener, address) = bind(options.host, options.port, "--host or --port").await?;
        if options.public_url.is_none() && options.site.is_some() {
            options.public_url = announce::address_on_network(address);
        }

        let metrics = Arc::new(Metrics::default());
        let mut metrics_address = None;
        if let Some(port) = options.metrics_port {
            let (listener, bound) = bind(options.metrics_host, port, "--metrics-host or --metrics-port").await?;
            tokio::spawn(listen::serve(listener, metrics.router(), MOST_SCRAPES_AT_ONCE));
            metrics_address = Some(bound);
        }

        let capacity = Capacity::new(options.most_players.map(usize::from), Arc::clone(&metrics))
            .map_err(|error| format!("Cannot raise the limit on open files: {error}"))?;
        let node = Node::new(options.node_address.unwrap_or_else(|| announce::address_for_nodes(address)));
        let store = Store::open(&options, node, metrics.database_failures.clone()).await?;
        tracing::info!(node = store.node.address, most_players = capacity.most_players, "started");
        let rooms = Rooms::new(store, capacity, metrics, options.public_url.clone());
        let hub = Hub::new(options, rooms);

        let own = Arc::clone(&hub);
        tokio::spawn(async move {
            tokio::join!(
                own.rooms.keep(),
                own.rooms.capacity.watch(),
                own.limits.keep_tidy(),
                own.rooms.store.keep_expiring()
            )
        });
        // It listens to the very end, so that no successor at this address takes up a room before its last save.
        tokio::spawn(listen::serve(listener, web::router(Arc::clone(&hub)), MOST_REQUESTS_AT_ONCE));
        Ok(Self { hub, address, metrics_address })
    }

    pub async fn stop(self) -> Result<(), String> {
        let Hub { rooms, connections, .. } = &*self.hub;
        tracing::info!(rooms = rooms.metrics.rooms.get(), "stopping");
        rooms.hand_over().await?;
        connections.close();
        let goodbyes = async {
            connections.wait().await;
            let _ = rooms.store.leave().await;
            rooms.store.close().await;
        };
        let _ = timeout(LINGER, goodbyes).await;
        tracing::info!("stopped");
        Ok(())
    }
}
