# frozen_string_literal: true

require_relative "describe"
require_relative "inputs"
require_relative "transcript"

module CreatureCore
  module Verify
    # Asks what scripts ask of a game's creatures, and writes down each answer.
    class Survey
      NAMES = (Inputs::ATTRIBUTES.map(&:downcase) | Inputs::STATUSES.first(14) | Inputs::FLAGS).map(&:to_sym).freeze
      QUERIES = [[:all], [:in_room], [:targets]].freeze
      FILTERS = [*NAMES.map { |name| [:in_room, name] }, *NAMES.map { |name| [:targets, :"not_#{name}"] },
                 %i[in_room not_dead prone], %i[targets hostile stunned]].freeze
      READERS = %i[statuses max_hp current_hp hp_percent template essential_data last_seen_at].freeze
      BY_NAME = %i[has_status? crtr_flag? flag_active?].freeze

      def initialize(game)
        @facade = game.facade
        @questions = [*questions_for(game.host), *BY_NAME.product(NAMES)]
        @states = {}.compare_by_identity
        @creatures = false
      end

      # Whether there has been any.
      def creatures? = @creatures

      def take
        present = list(:in_room)
        @creatures ||= present.any?
        (present.empty? ? QUERIES : QUERIES + FILTERS).each { |query| ask(@facade, "Creature", query) }
        present.each { |creature| examine(creature) }
        show_changes(list(:all) - present)
      end

      # This builds every template, so it comes after the hunt has looked up its own.
      def take_stats = ask(@facade, "Creature", [:stats])

      private

      # A newer Lich's predicates are found too.
      def questions_for(host)
        predicates = (host.instance_methods - Object.instance_methods).grep(/\?\z/).sort
        plain = predicates.select { |name| host.instance_method(name).arity.between?(-1, 0) }
        (READERS.select { |name| host.method_defined?(name) } + plain - BY_NAME).map { |name| [name] }
      end

      def list(query)
        Array(@facade.public_send(query))
      rescue StandardError
        [] # `ask` writes the error down
      end

      def ask(receiver, label, question)
        name, *arguments = question
        call = "#{label}.#{name}#{"(#{arguments.map(&:inspect).join(", ")})" if arguments.any?}"
        Transcript.answer("#{call} #{Describe.outcome { receiver.public_send(name, *arguments) }}")
      end

      def examine(creature)
        show_variables(creature)
        ask(@facade, "Creature", [:[], creature.id.to_s])
        label = Describe.call(creature)
        @questions.each { |question| ask(creature, label, question) }
      end

      # Lich may keep a thousand creatures from other rooms. One that changes on one side alone still shows.
      def show_changes(absent)
        before = @states
        @states = {}.compare_by_identity
        absent.each do |creature|
          @states[creature] = creature.instance_variables.map { |name| creature.instance_variable_get(name) }.hash
          show_variables(creature) unless @states[creature] == before[creature]
        end
      end

      def show_variables(creature) = Transcript.answer("#{Describe.call(creature)} #{Describe.variables(creature)}")
    end
  end
end
