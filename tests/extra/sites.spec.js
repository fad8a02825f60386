// Real sites, built from the snippets in docs/embedding.md.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { canvas, expect, test } from "../browser/fixtures.js";
import { inScratch } from "../support/programs.js";
import { serve } from "../support/server.js";
import { expectLiveFigure, install, runIn, snippets, visiting } from "./hosts.js";

const script = () => readFileSync("dist/site/guohezu.js");
const layout = (page) => page.locator("guohezu-board .layout");

test("a plain page takes the tag and the iframe", ({ page }) => {
  const files = {
    "guohezu.js": script(),
    "guohezu.html": readFileSync("dist/site/index.html"),
    "index.html": snippets("One tag")[0] + snippets("An iframe")[0],
  };
  return inScratch(files, (folder) =>
    visiting(page, folder, async () => {
      await expectLiveFigure(page);
      await expectLiveFigure(page, page.frameLocator("iframe"));
    }),
  );
});

test("MkDocs Material keeps its figures through instant navigation, and its keys", async ({ page }) => {
  const [config, tag] = snippets("MkDocs Material");
  const files = {
    "docs/guohezu.js": script(),
    "docs/index.md": "# Home\n\n[Onward](lesson.md)",
    "docs/lesson.md": `# Lesson\n\n${tag}\n[Return](index.md)`,
  };
  await inScratch(files, async (folder) => {
    const server = await serve(join(folder, "site"));
    const theme = "theme:\n  font: false\n  palette:\n    scheme: slate\n";
    await inScratch(
      {
        "mkdocs.yml": `site_name: Notes\nsite_url: ${server.url}\ndocs_dir: ${folder}/docs\nsite_dir: ${folder}/site\n${config.replace("theme:\n", theme)}`,
      },
      (cwd) => runIn(cwd, "mkdocs", ["build"]),
    );
    await page.goto(server.url, { waitUntil: "networkidle" });
    await page.evaluate(() => Object.assign(window, { isSameDocument: true }));
    for (let visit = 0; visit < 2; visit++) {
      await page.getByRole("link", { name: "Onward" }).click();
      await expectLiveFigure(page);
      await expect(layout(page)).toHaveCSS("color-scheme", "dark");
      await canvas(page).press("p"); // Material's key for the previous page, and ours for a piece.
      await expect(page.getByText("Holding the horse")).toBeAttached();
      await page.getByRole("link", { name: "Return" }).click();
    }
    expect(await page.evaluate(() => window.isSameDocument)).toBe(true);
    server.close();
  });
});

test("VitePress hydrates a figure without complaint, and switches it to dark", ({ page }) => {
  const [config, tag] = snippets("VitePress");
  const files = {
    "package.json": "{}",
    "public/guohezu.js": script(),
    ".vitepress/config.mjs": config,
    "index.md": `# Lesson\n\n${tag}`,
  };
  return inScratch(files, (folder) => {
    install(folder, "vitepress@1.6.4");
    runIn(folder, "npx", ["vitepress", "build"]);
    const complaints = [];
    page.on("console", (message) => /hydration/i.test(message.text()) && complaints.push(message.text()));
    return visiting(page, join(folder, ".vitepress/dist"), async () => {
      await expectLiveFigure(page);
      await page.getByRole("switch").first().click();
      await expect(layout(page)).toHaveCSS("color-scheme", "dark");
      expect(complaints).toEqual([]);
    });
  });
});

test("a Hexo post finds the script from its dated folder", ({ page }) => {
  const [config, tag] = snippets("Hexo");
  const files = {
    "package.json": '{ "hexo": { "version": "7.3.0" } }',
    "_config.yml": `theme: bare\n${config}`,
    "themes/bare/layout/post.njk": "<!doctype html>{{ page.content }}",
    "source/guohezu.js": script(),
    "source/_posts/zu.md": `---\ndate: 2002-11-23 12:00\n---\n${tag}`,
  };
  return inScratch(files, (folder) => {
    install(folder, "hexo@7.3.0", "hexo-renderer-marked@7");
    runIn(folder, "npx", ["hexo", "generate"]);
    return visiting(page, join(folder, "public"), () => expectLiveFigure(page), "2002/11/23/zu/");
  });
});

test("a Hugo page finds the script under a sub-path", ({ page }) => {
  const [shortcode, tag] = snippets("Hugo");
  const files = {
    "config.toml": 'baseURL = "/blog/"\npublishDir = "public/blog"',
    "layouts/shortcodes/guohezu.html": shortcode,
    "layouts/_default/single.html": "<!doctype html>{{ .Content }}",
    "static/guohezu.js": script(),
    "content/posts/zu.md": `---\ntitle: zu\n---\n${tag}`,
  };
  return inScratch(files, (folder) => {
    runIn(folder, "hugo", []);
    return visiting(page, join(folder, "public"), () => expectLiveFigure(page), "blog/posts/zu/");
  });
});
