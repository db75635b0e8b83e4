# frozen_string_literal: true

require "json"
require "open3"

require_relative "../differential/edits"

# Holds the events to the model, on a Lich's creature files.
module EventTrial
  PROGRAM = File.expand_path("program.rb", __dir__)
  MODES = %w[on off debug swaps].freeze

  # The model lists creatures by `all`. For events a status ends with its timer, whenever Lich may delete it.
  SPARED = %w[all statuses cleanup_expired_statuses].freeze

  class << self
    # The outcome has `difference` and `heard`, or else `refused` or `unreadable`.
    def run(files, mode, seed, steps)
      Dir.mktmpdir do |copy|
        StandInLich.write(files, copy)
        environment = Differential.environment("LICH_DIR" => (File.realpath(copy) if files.any?))
        output, status = Open3.capture2e(environment, RbConfig.ruby, PROGRAM, mode, seed.to_s, steps.to_s)
        status.success? ? JSON.parse(output.lines.last, symbolize_names: true) : { difference: output }
      end
    end

    def run_edited(files, seed, steps)
      edits = Edits.new(files, seed, SPARED)
      run(edits.apply, "on", seed, steps).merge(edits: edits.log)
    end
  end
end
