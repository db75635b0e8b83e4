# frozen_string_literal: true

module CreatureCore
  # Reports changes to the methods, ancestors and constants of chosen modules.
  module Watch
    # Prepended, so that a module's own hooks cannot hide these by not calling super.
    module Hooks
      def include(*) = super.tap { Watch.method_changed(self, nil) }

      def prepend(*) = super.tap { Watch.method_changed(self, nil) }

      def extend(*) = super.tap { Watch.method_changed(singleton_class, nil) }

      private

      # Steep crashes on a `super` outside a `def`, and leaves alone what is assigned to __skip__.
      __skip__ = %i[method_added method_removed method_undefined].each do |hook|
        define_method(hook) do |name|
          Watch.method_changed(self, name)
          super(name)
        end

        define_method(:"singleton_#{hook}") do |name|
          Watch.method_changed(singleton_class, name)
          super(name)
        end
      end

      # Ruby 3.1 never calls this.
      def const_added(name)
        Watch.constant_set(self, name)
        super
      end
    end

    @method_listeners ||= {}
    @constant_listeners ||= {}

    class << self
      # Listeners have names so that one registered again, as after ;hmr, takes its own place.
      def on_method(listener, &block) = @method_listeners[listener] = block

      def on_constant(listener, &block) = @constant_listeners[listener] = block

      # `name` is nil when the ancestors changed.
      def method_changed(owner, name) = @method_listeners.dup.each_value { |listener| listener.call(owner, name) }

      def constant_set(owner, name) = @constant_listeners.dup.each_value { |listener| listener.call(owner, name) }

      def add(mod)
        return if mod.frozen? || mod == Hooks

        hook(mod.singleton_class)
        hook(mod) if mod.singleton_class? # its methods are announced to the object that it belongs to
      end

      # Object and what is above it come last in every lookup, so they can override nothing.
      def ancestors_of(klass)
        (klass.ancestors - Object.singleton_class.ancestors).each { |mod| add(mod) }
      end

      private

      def hook(singleton)
        singleton.prepend(Hooks) unless singleton.ancestors.take_while { |mod| mod != singleton }.include?(Hooks)
      end
    end
  end
end
