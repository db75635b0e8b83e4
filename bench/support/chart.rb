# frozen_string_literal: true

require_relative "report"

# A bar chart of speed-ups, on a logarithmic scale.
module Chart
  COLOURS = %w[#1f6feb #d29922].freeze
  LEFT = 230
  TOP = 44
  ROW = 30
  DECADE = 190

  class << self
    # `series` maps an engine's name to its ratios by operation.
    def svg(series)
      names = series.values.first.keys
      bottom = TOP + (names.size * ROW)
      labels = names.each_with_index.map { |name, row| text(LEFT - 8, TOP + (row * ROW) + 17, name, "end") }
      parts = [*grid(bottom), *labels,
               *series.each_with_index.flat_map { |(engine, ratios), index| bars(engine, ratios.values, index) }]
      <<~SVG
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 #{bottom + 28}" font-family="sans-serif" font-size="12">
        <rect width="100%" height="100%" fill="#fff"/>
        #{text(12, 22, "Times faster than Lich (log scale)", "start")}
        #{parts.join("\n")}
        </svg>
      SVG
    end

    private

    def length(ratio) = (Math.log10([ratio, 1].max) * DECADE).round

    def text(left, top, words, anchor) = %(<text x="#{left}" y="#{top}" text-anchor="#{anchor}">#{words}</text>)

    def box(left, top, width, height, colour)
      %(<rect x="#{left}" y="#{top}" width="#{width}" height="#{height}" fill="#{colour}"/>)
    end

    def grid(bottom)
      [1, 3, 10, 30, 100, 300].flat_map do |ratio|
        left = LEFT + length(ratio)
        [box(left, TOP, 1, bottom - TOP, "#ddd"), text(left, bottom + 16, "#{ratio}×", "middle")]
      end
    end

    def bars(engine, ratios, index)
      key = LEFT + 200 + (index * 120)
      [box(key, 12, 11, 11, COLOURS[index]), text(key + 16, 22, engine, "start")] +
        ratios.each_with_index.flat_map do |ratio, row|
          top = TOP + (row * ROW) + (index * 12) + 2
          [box(LEFT, top, length(ratio), 11, COLOURS[index]),
           text(LEFT + length(ratio) + 4, top + 10, Report.ratio(ratio), "start")]
        end
    end
  end
end
