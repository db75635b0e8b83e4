# frozen_string_literal: true

# The hooks that Lich's ScriptScope puts on every object once a script starts, in our own words.
module ScriptScope
  # A script's top-level methods, by name. Any object answers to them.
  HELPERS = {} # rubocop:disable Style/MutableConstant -- specs add to it

  module Helpers
    def method_missing(name, *arguments, **options, &)
      ScriptScope.helper?(name) ? instance_exec(*arguments, **options, &HELPERS.fetch(name)) : super
    end

    def respond_to_missing?(name, include_private = false) = ScriptScope.helper?(name) || super
  end

  # In Lich these keep GTK out.
  module Loaders
    private

    def require(feature) = File.path(feature) && super
    def load(feature, *wrap) = File.path(feature) && super
  end

  module Constants
    def const_added(name) = name && super
  end

  def self.helper?(name) = HELPERS.key?(name)

  def self.activate
    Kernel.prepend(Loaders)
    Object.prepend(Helpers)
    Lich::Common.singleton_class.prepend(Constants)
  end
end
