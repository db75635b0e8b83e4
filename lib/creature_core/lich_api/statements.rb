# frozen_string_literal: true

module CreatureCore
  module LichAPI
    # A statement that goes native inside a method that has changed around it. `locals` are the only
    # variables from outside itself that it may use, and `call` is the method of Native that replaces it.
    Statement = Struct.new(:digest, :locals, :call)

    # The two loops of sync_crtr_status, and the lookup that `targets` and `in_room` start with.
    STATEMENTS = {
      status_loop: Statement.new("0223db83634a6b66", [:attrs], "apply_statuses(self, attrs, CRTR_STATUS_FLAGS)"),
      flag_loop: Statement.new("08415143270ea8a7", [:attrs],
                               "apply_classification(self, attrs, CRTR_CLASSIFICATION_FLAGS)"),
      roster_lookup: Statement.new("88d1bcf725c19a7e", [], "roster_creatures(self)")
    }.freeze
  end
end
