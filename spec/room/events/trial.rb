# frozen_string_literal: true

require_relative "../../differential/edits"

# Holds the events to the model, on a Lich's creature files.
module EventTrial
  PROGRAM = File.expand_path("program.rb", __dir__)
  MODES = %w[on off debug swaps].freeze

  # The model lists creatures by `all`. For events a status ends with its timer, whenever Lich may delete it.
  SPARED = %w[all statuses cleanup_expired_statuses].freeze

  # The model's own reading must not be a write.
  READERS = %i[template max_hp inferred_max_hp authoritative_health? current_hp dead? crtr_flag? crtr_flags?].freeze

  class << self
    # The outcome has `difference` and `heard`, or else `refused` or `unreadable`.
    def run(files, mode, seed, steps) = Differential.outcome_of(PROGRAM, files, mode, seed, steps)

    def run_edited(files, seed, steps)
      edits = Edits.new(files, seed, spared: SPARED, readers: READERS)
      run(edits.apply, "on", seed, steps).merge(edits: edits.log)
    end
  end
end
