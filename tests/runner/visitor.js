// Uses the scoreboard as a visitor would, and leaves what was visible at each step in an <output>.
{
  const seen = [];
  const visible = selector => [...document.querySelectorAll(selector)].filter(element => element.checkVisibility());
  const look = step => {
    seen.push(`== ${step}`);
    for (const row of visible("tbody tr")) {
      const cells = [...row.querySelectorAll("td")].filter(cell => cell.checkVisibility());
      seen.push([row.id || row.cells[0].innerText, ...cells.map(cell => cell.innerText.trim())].join(" | "));
    }
    seen.push(...visible("#empty").map(message => message.innerText));
  };
  const set = (id, property, value) => {
    const control = document.getElementById(id);
    control[property] = value;
    control.dispatchEvent(new Event("input", { bubbles: true }));
  };

  look("at first");
  visible(".area th button")[0].click();
  look("with the first area opened");
  set("failing", "checked", true);
  look("only rules with failures");
  set("inspector", "value", "1");
  look("and only the second inspector");
  set("failing", "checked", false);
  set("search", "value", "Bundle.");
  look("a search in the second inspector");
  set("search", "value", "features-v4");
  look("a rule whose field it does not claim");
  set("search", "value", "");
  set("inspector", "value", "");
  set("level", "value", "should");
  look("only should");
  set("level", "value", "must");
  visible(".rule .failed")[0].click();
  seen.push("== a failure", document.querySelector("dialog").innerText.replaceAll("\n\n", "\n"));
  seen.push(`== title: ${document.title}; images: ${document.images.length}`);
  document.body.append(Object.assign(document.createElement("output"), { textContent: seen.join("\n") }));
}
