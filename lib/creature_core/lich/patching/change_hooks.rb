# frozen_string_literal: true

module CreatureCore
  # Reports changes to the methods, ancestors and constants of chosen modules.
  module ChangeHooks
    # Prepended, so that a module's own hooks cannot hide these by not calling super. It is a class of
    # modules because one that is prepended later could, and then a new one goes in front of that.
    class Hooks < Module
      METHOD_HOOKS = %i[method_added method_removed method_undefined].freeze

      def initialize
        super
        %i[include prepend].each { |name| report_ancestors(name, &:itself) }
        report_ancestors(:extend, &:singleton_class)
        # Ruby 3.1 has no const_added. It would report that a constant has gone, and never that it is back.
        report_constants if Module.private_method_defined?(:const_added)
        METHOD_HOOKS.each do |hook|
          before(hook) { |mod, name| ChangeHooks.method_changed(mod, name) }
          before(:"singleton_#{hook}") { |mod, name| ChangeHooks.method_changed(mod.singleton_class, name) }
        end
      end

      private

      # The block gives the module whose ancestors that hook changes.
      def report_ancestors(hook, &changed)
        __skip__ = define_method(hook) do |*modules|
          ChangeHooks.changing_ancestors(changed.call(self)) { super(*modules) }
        end
      end

      def report_constants
        private after(:remove_const) { |mod, name| ChangeHooks.constant_changed(mod, name.to_sym) }
        before(:const_added) { |mod, name| ChangeHooks.constant_changed(mod, name) }
      end

      # Steep crashes on a `super` outside a `def`, and leaves alone what is assigned to __skip__.
      def after(hook, &report)
        __skip__ = define_method(hook) { |*arguments| super(*arguments).tap { report.call(self, *arguments) } }
      end

      def before(hook, &report)
        __skip__ = define_method(hook) do |name|
          report.call(self, name)
          super(name)
        end
        private hook
      end
    end

    @method_listeners ||= {}
    @constant_listeners ||= {}
    @ancestor_listeners ||= {}

    class << self
      # Listeners have names so that one registered again, as after ;hmr, takes its own place.
      # The Hash is replaced, since one may be registered while the others are being called.
      def on_method(listener, &block) = @method_listeners = { **@method_listeners, listener => block }

      def on_constant(listener, &block) = @constant_listeners = { **@constant_listeners, listener => block }

      def before_new_ancestors(listener, &block) = @ancestor_listeners = { **@ancestor_listeners, listener => block }

      # Ruby cannot take a prepended module out again, so the hooks stay, and tell only that listener.
      def mute(except:) = @only = except

      def unmute = @only = nil

      # `name` is nil when the ancestors changed.
      def method_changed(owner, name) = tell(@method_listeners, owner, name)

      def constant_changed(owner, name) = tell(@constant_listeners, owner, name)

      def changing_ancestors(mod)
        return yield if @only

        tell(@ancestor_listeners, mod)
        result = yield
        hook(mod) if mod.singleton_class? && mod.ancestors.take_while { |earlier| earlier != mod }.any?(Hooks)
        method_changed(mod, nil)
        result
      end

      def watch(mod)
        return if mod.frozen? || mod.is_a?(Hooks)

        # A singleton class's methods are announced to the object that it belongs to.
        singleton = mod.singleton_class? ? mod : mod.singleton_class
        hook(singleton.singleton_class)
        hook(singleton)
      end

      # The part of a class's ancestors that can override Lich's methods. Ruby's own come after it.
      def leading_ancestors(klass)
        roots = [Object, Module, Object.singleton_class]
        klass.ancestors.take_while { |mod| roots.none? { |root| root.equal?(mod) } }.grep_v(Hooks)
      end

      private

      def tell(listeners, *news)
        listeners = listeners.slice(@only) if @only
        listeners.each_value { |listener| listener.call(*news) }
      end

      # A copy is made several times sooner than a new one.
      def hook(singleton)
        return if singleton.ancestors.first.is_a?(Hooks)

        @hooks ||= Hooks.new
        singleton.prepend(@hooks.dup)
      end
    end
  end
end
