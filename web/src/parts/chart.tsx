/** Draws a chart that the core has worked out. src/report/chart.h describes it. */
import * as Plot from "@observablehq/plot";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

import type { ChartData } from "../core/routines";

interface Mark {
  x: number;
  y: number;
  x2: number;
  y2: number;
  ink: string;
  text: string;
}

interface Layer {
  kind: string;
  ink: string;
  key: string;
  dash: string;
  weight: number;
  marks: Mark[];
}

const FONT_SIZE = 14;
const LEAST_WIDTH_OF_MARKS = 280;

/** A diagram is laid out for text of this size, in inches, and is scaled as a whole. */
const INCHES_OF_TEXT = 0.115;
const SMALLEST_FONT_SIZE = 11;
const DASHES: Record<string, string> = { dashed: "6 4", dotted: "2 3" };

function layersOf(chart: ChartData): Layer[] {
  const markAt = (i: number): Mark => ({
    x: chart.mark_x[i] ?? NaN,
    y: chart.mark_y[i] ?? NaN,
    x2: chart.mark_x2[i] ?? NaN,
    y2: chart.mark_y2[i] ?? NaN,
    ink: chart.mark_ink[i] ?? "",
    text: chart.mark_text[i] ?? "",
  });
  let next = 0;
  return chart.layer_kind.map((kind, i) => ({
    kind,
    ink: chart.layer_ink[i] ?? "",
    key: chart.layer_key[i] ?? "",
    dash: chart.layer_dash[i] ?? "",
    weight: chart.layer_weight[i] ?? 1,
    marks: Array.from({ length: chart.layer_size[i] ?? 0 }, () => markAt(next++)),
  }));
}

function drawn({ kind, ink, dash, weight, marks }: Layer): Plot.Markish {
  const point = { x: "x", y: "y" };
  const ends = { x1: "x", y1: "y", x2: "x2", y2: "y2" };
  const line = { strokeWidth: 2 * weight, strokeDasharray: DASHES[dash] ?? "none", clip: true };
  switch (kind) {
    case "bars":
      return Plot.rect(marks, { ...ends, fill: "ink" });
    case "tiles":
      return Plot.rect(marks, { ...ends, fill: "ink", stroke: "white" });
    case "dots":
      return Plot.dot(marks, { ...point, fill: ink, r: 4 });
    case "crosses":
      return Plot.dot(marks, { ...point, stroke: ink, symbol: "times", r: 4 });
    case "segments":
      return Plot.link(marks, { ...ends, ...line, stroke: "ink" });
    case "line":
      return Plot.line(marks, { ...point, ...line, stroke: ink });
    case "band":
      return Plot.area(marks, { ...ends, fill: ink, clip: true });
    case "labels":
      return Plot.text(marks, { ...point, text: "text", fill: "ink", textAnchor: "start", dx: 6 });
    default:
      return Plot.text(marks, { ...point, text: "text", fill: "ink" });
  }
}

/** Roughly, in pixels. A Chinese character is twice as wide as a letter. */
function widthOf(names: readonly string[]): number {
  const letters = names.map((name) => name.replace(/[\u2e80-\uffff]/g, "..").length);
  return 0.58 * FONT_SIZE * Math.max(0, ...letters);
}

function scaleOf(chart: ChartData, name: "x" | "y"): Plot.ScaleOptions {
  const [kind, names] = [chart[`${name}_scale`], chart[`${name}_names`]];
  const scale: Plot.ScaleOptions = {
    type: kind === "log" ? "log" : "linear",
    domain: [...chart[`${name}_limits`]],
    label: chart[`${name}_label`] || null,
    labelAnchor: "center",
    labelArrow: "none",
    grid: kind !== "names" && (name === "y" || chart.y_scale === "names"),
  };
  if (chart.layout === "grid") return { ...scale, axis: null, grid: false };
  if (kind === "whole")
    return {
      ...scale,
      tickFormat: (at: number) => (Number.isInteger(at) ? at.toLocaleString("en") : ""),
    };
  if (kind === "log") return { ...scale, ticks: 6, tickFormat: "~g" };
  if (kind !== "names") return scale;
  const tickRotate = name === "x" && chart.x_upright ? -90 : 0;
  return {
    ...scale,
    ticks: names.map((_, i) => i),
    tickFormat: (at: number) => names[at],
    tickRotate,
  };
}

function frameOf(chart: ChartData, room: number): Plot.PlotOptions & { fontSize: number } {
  const [inchesWide = 7, inchesHigh = 4] = chart.size;
  const marginLeft =
    chart.y_scale === "names" ? widthOf(chart.y_names) + (chart.y_label ? 40 : 14) : 72;
  if (chart.layout === "grid") {
    const fontSize = Math.max(
      SMALLEST_FONT_SIZE,
      Math.min(FONT_SIZE + 2, (room * INCHES_OF_TEXT) / inchesWide),
    );
    return { width: (inchesWide * fontSize) / INCHES_OF_TEXT, aspectRatio: 1, margin: 0, fontSize };
  }
  const width = Math.max(room, marginLeft + LEAST_WIDTH_OF_MARKS);
  const marginBottom = 48 + (chart.x_upright ? widthOf(chart.x_names) : 0);
  return {
    width,
    height: 75 * inchesHigh + marginBottom,
    marginLeft,
    marginBottom,
    fontSize: FONT_SIZE,
  };
}

function plotOf(chart: ChartData, room: number): Element {
  const { fontSize, ...frame } = frameOf(chart, room);
  const plot = Plot.plot({
    ...frame,
    style: { fontSize: `${String(fontSize)}px`, fontFamily: "inherit", maxWidth: "none" },
    x: scaleOf(chart, "x"),
    y: scaleOf(chart, "y"),
    color: { type: "identity" },
    marks: layersOf(chart)
      .filter((layer) => layer.marks.length)
      .map(drawn),
  });
  plot.setAttribute("aria-hidden", "true");
  return plot;
}

export function Chart({ chart }: { chart: ChartData | undefined }): JSX.Element | null {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = holder.current;
    if (!chart || !element) return undefined;
    let width = 0;
    const observer = new ResizeObserver(() => {
      if (element.clientWidth === width || !element.clientWidth) return;
      width = element.clientWidth;
      requestAnimationFrame(() => element.replaceChildren(plotOf(chart, width)));
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [chart]);
  if (!chart) return null;
  const keyed = layersOf(chart).filter((layer) => layer.key);
  return (
    <figure>
      <figcaption>{chart.title}</figcaption>
      <div class="scrolling" tabIndex={0} role="img" aria-label={chart.title} ref={holder} />
      <div class="legend">
        {keyed.map(({ kind, ink, key }) => (
          <span key={key}>
            <i class={kind} style={{ color: ink }} />
            {key}
          </span>
        ))}
      </div>
    </figure>
  );
}
