# frozen_string_literal: true

module CreatureCore
  # Objects that may be collected while they are in it. One that is deleted cannot come back.
  #
  # Each object is stored once, as its own value: early releases of Ruby 3.1 and 3.2 corrupt a WeakMap
  # in compaction once it has been given the same value thirty times (Ruby bug 19529).
  class WeakSet
    def initialize
      @added = ObjectSpace::WeakMap.new
      @deleted = ObjectSpace::WeakMap.new # WeakMap#delete came with Ruby 3.3
    end

    def add(object) = store(@added, object)

    def delete(object) = store(@deleted, object)

    def to_a = @added.values.reject { |object| @deleted.key?(object) }

    private

    def store(map, object)
      map[object] = object unless map.key?(object)
    end
  end
end
