import "./browse.css";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { cleanPath } from "../../../core/tree/path.ts";
import { routeTo, type Tab } from "../../runtime/own-page.ts";
import { Breadcrumb } from "../../views/breadcrumb.tsx";
import { CopyButton, CurlieLink } from "../../views/category-buttons.tsx";
import { CategoryPicker } from "../../views/category-picker.tsx";
import { ErrorNotice } from "../../views/error-notice.tsx";
import { InferredNote } from "../../views/inferred-note.tsx";
import { useReply } from "../../views/use-reply.ts";
import { CategoryView } from "./category-view.tsx";
import { annotateCategory } from "./messages.ts";

const hrefOf = (path: string): string => routeTo("browse", path);

function View({ detail }: { detail: string }): JSX.Element {
  const { value, error } = useReply(async () => {
    const wanted = cleanPath(detail);
    return { wanted, annotation: await annotateCategory.send(wanted) };
  }, [detail]);
  const path = value?.annotation.path;
  const heading = useRef<HTMLHeadingElement>(null);
  // A link that was followed is gone with its category, and the keyboard's focus with it.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, [path]);

  return (
    <div class="browse">
      <CategoryPicker autoFocus onPick={(picked) => location.assign(hrefOf(picked))} />
      <ErrorNotice error={error} />
      {value && value.wanted !== path && (
        <p class="notice warning">The index has no {value.wanted}. This is the nearest category.</p>
      )}
      {value && (
        <article data-category={path}>
          <header class="row">
            <h2 ref={heading} tabIndex={-1}>
              {path ? <a href={hrefOf("")}>Top</a> : "Top"}
              {path && " › "}
              <Breadcrumb path={value.annotation.path} hrefOf={hrefOf} />
            </h2>
            {path && <CopyButton path={path} />}
            {path && <CurlieLink path={path} />}
          </header>
          <InferredNote paths={[value.annotation.path]} />
          <CategoryView annotation={value.annotation} hrefOf={hrefOf} />
        </article>
      )}
    </div>
  );
}

export default { title: "Categories", View } satisfies Tab;
