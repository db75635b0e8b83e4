# frozen_string_literal: true

# Stands in for GTK, so that a script with a settings window can load.
# Each library is defined only when it is first used, so a script that asks `defined?(Gtk)` still does without.
module CreatureCoreNoWindows
  LIBRARIES = %i[Gtk Gdk GdkPixbuf GLib Pango].freeze

  # Takes any call but a conversion, runs no block, and answers with itself.
  module Idle
    def method_missing(name, *) = name.start_with?("to_") ? super : self

    def respond_to_missing?(*) = false
  end

  # Any class or module of those libraries. A script's own subclass still raises for what it lacks.
  class Anything
    class << self
      def stub = Class.new(Anything).tap { |made| made.instance_variable_set(:@stub, true) }

      def stub? = instance_variable_defined?(:@stub)

      def const_missing(name) = stub? ? const_set(name, stub) : super

      def method_missing(*) = stub? ? self : super

      def respond_to_missing?(*) = false

      # Scripts ask whether this one is defined.
      def queue = nil
    end

    def initialize(*)
      extend(Idle) if self.class.stub?
    end
  end

  # Prepended to Module.
  module Lookup
    def const_missing(name) = LIBRARIES.include?(name) ? Object.const_set(name, Anything.stub) : super
  end

  Module.prepend(Lookup)
end
