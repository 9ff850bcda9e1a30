//! The files, the options and the greeting.

use super::*;

#[tokio::test]
async fn it_serves_the_site_and_its_health_and_nothing_hidden() {
    let server = Server::start(&["--site", concat!(env!("CARGO_MANIFEST_DIR"), "/..")]).await;
    assert!(server.get("/").await.contains("<snake-game>") && server.get("/health").await.ends_with("\r\n\r\nok"));
    for path in ["/.gitignore", "/%2Egitignore", "/www%2f../.gitignore", "/src/../README.md"] {
        assert!(server.get(path).await.starts_with("HTTP/1.0 404"), "{path}");
    }
    for (cut_link, home) in [("/c", "./"), ("/c/", "./../"), ("/m/", "./../")] {
        let page = server.get(cut_link).await;
        assert!(page.starts_with("HTTP/1.0 404") && page.contains(&format!(r#"href="{home}""#)), "{page}");
    }
}

#[test]
fn it_stays_on_loopback_by_default_and_names_a_bad_option() {
    assert!(options(&[]).unwrap().host.is_loopback());
    assert!(options(&["--site", "src"]).err().unwrap().contains("has no index.html"));
    assert!(options(&["--public-url", "snake.example"]).err().unwrap().contains("whole address"));
    assert_eq!(options(&["--public-url", "https://a.example/x"]).unwrap().public_url.unwrap(), "https://a.example/x/");
}

#[test]
fn the_greeting_has_a_qr_code_only_where_a_phone_can_use_it() {
    let [loopback, network] = ["127.0.0.1:80", "192.168.1.5:8080"].map(|address| {
        let bound = address.parse().unwrap();
        crate::announce::greeting(bound, crate::announce::address_on_network(bound).as_deref())
    });
    assert!(loopback.contains("--host 0.0.0.0") && !loopback.contains('█'));
    assert!(network.contains("open http://192.168.1.5:8080/") && network.contains('█'));
}

fn site_of(names: &[&str]) -> TempDir {
    let site = TempDir::new().unwrap();
    std::fs::create_dir(site.path().join("assets")).unwrap();
    for name in names {
        std::fs::write(site.path().join(name), name).unwrap();
    }
    site
}

#[tokio::test]
async fn files_go_out_precompressed_and_only_those_named_after_their_content_are_kept() {
    let lasting = ["assets/site-V45OEHUC.js", "snake-game-369fa64fd0.wasm"];
    let changing = ["index.html", "index.html.br", "index.html.gz", "service-worker.js", "assets/help-settings.js"];
    let site = site_of(&[&lasting[..], &changing].concat());
    let server = Server::start(&["--site", site.path().to_str().unwrap()]).await;
    for (accepted, file) in [("gzip, br", "index.html.br"), ("gzip", "index.html.gz"), ("identity", "index.html")] {
        let response = get(server.address, "/", &format!("Accept-Encoding: {accepted}\r\n")).await;
        assert!(response.ends_with(file) && response.contains("vary: accept-encoding"), "{response}");
    }
    for name in lasting.into_iter().chain(changing).chain(["assets/gone-V45OEHUC.js"]) {
        let caching = if lasting.contains(&name) { "public, max-age=31536000, immutable" } else { "no-cache" };
        assert!(server.get(&format!("/{name}")).await.contains(&format!("cache-control: {caching}\r\n")), "{name}");
    }
}

#[tokio::test]
async fn the_sites_page_may_run_no_inline_code_by_any_of_its_addresses() {
    let site = site_of(&["index.html", "snake.html"]);
    let server = Server::start(&["--site", site.path().to_str().unwrap()]).await;
    for path in ["/", "/?a.html", "/index.html", "//index.html", "/%69ndex.html", "/index%2Ehtml"] {
        let response = server.get(path).await;
        assert!(response.contains("policy: default-src 'none';") && !response.contains("unsafe-inline"), "{path}");
    }
    assert!(server.get("/snake.html").await.contains("'unsafe-inline'"));
}

#[tokio::test]
async fn data_that_cannot_be_kept_or_kept_private_is_refused_with_the_cause() {
    let site = site_of(&["index.html", "snake.sqlite"]);
    let [site, inside, file] = ["", "a/b", "index.html"].map(|name| site.path().join(name).display().to_string());
    let cases: [(&[&str], &str); 5] = [
        (&["--site", &site, "--data", &inside], "inside the site"),
        (&["--data", &file], "it is not a folder"),
        (&["--data", &site], "not a database"),
        (&["--database", "mysql://me:hunter2@localhost/snake"], "such as postgres://"),
        (&["--database", "postgres://me:hunter2@localhost:port/snake"], "invalid port"),
    ];
    for (words, cause) in cases {
        let error =
            crate::server::Server::start(options(&[&["--port", "0"], words].concat()).unwrap()).await.err().unwrap();
        assert!(error.contains(cause) && !error.contains("hunter2"), "{error}");
    }
    assert!(options(&["--data", "a", "--database", "b"]).err().unwrap().contains("cannot be used with"));
}
