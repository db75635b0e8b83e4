# frozen_string_literal: true

require_relative "../patching/overrides"
require_relative "../patching/patch"

module CreatureCore
  # Puts native methods in place. A version is a LichAPI::Catalog::Version.
  module Installer
    class << self
      # Tells the C which revision each method follows.
      def follow(versions)
        versions.each do |version|
          position = Native::METHODS.index(version.ref.key)
          Native.follow(position, version.revision.name) if position
        end
      end

      def replace(patch, versions)
        versions.map(&:ref).each do |ref|
          method = ref.native_method or next
          patch.define(ref.owner, ref.name, method, MethodLookup.visibility(method.owner, ref.name))
        end
      end

      # Gives a native method another name. That is never undone, since a script may have an alias that calls it.
      def add_helper(name, version)
        follow([version])
        method = version.ref.native_method
        Patch.new.define(version.ref.owner, name, method, :private) if method
      end

      # Lets the C inline the methods that are now in place. It comes after them, and so is undone before them.
      def trust(patch, versions)
        refs = versions.map(&:ref).select { |ref| Native::METHODS.include?(ref.key) }
        refs.each { |ref| Overrides.trust(ref.key, MethodLookup.own(ref.owner, ref.name)) }
        patch.on_undo { Overrides.distrust(refs.map(&:key)) }
      end
    end
  end
end
