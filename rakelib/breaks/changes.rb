# frozen_string_literal: true

module Breaks
  # The lines of the checkout that differ from a commit's. A file that has only moved has none.
  class Changes
    HUNK = /^@@ \S+ \+(\d+)(?:,(\d+))? @@/

    def initialize(commit)
      diff = IO.popen(%W[git diff --find-renames --unified=0 --no-prefix #{commit} -- lib ext], "rb", &:read)
      raise "git cannot compare the checkout with #{commit}" unless Process.last_status.success?

      @ranges = diff.split(/^\+\+\+ /).drop(1).to_h do |file|
        [file[/.*/], file.scan(HUNK).map { |first, count| first.to_i...(first.to_i + Integer(count || 1)) }]
      end
    end

    def include?(change) = @ranges.fetch(change.path, []).any? { |lines| lines.cover?(change.line) }
  end
end
