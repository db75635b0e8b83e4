# frozen_string_literal: true

# Subclasses with minds of their own, so that it shows if the C goes round their methods.
module Impostors
  List = Class.new(Array) do
    def include?(item) = item == "odd" ? :maybe : ["web", 4].include?(item) || super
    def <<(item) = unshift(item)
    def delete(item) = push(:deleted) && super
    def dup = reverse
  end
  Table = Class.new(Hash) do
    def [](key) = key == :dead || super

    def []=(key, value)
      super(key, value || nil)
    end

    def empty? = false
  end
  Shelf = Class.new(Hash) do
    def [](id) = super(id == 1 ? 2 : id)
    def clear = self
  end
  Word = Class.new(String) { def ==(other) = other.to_s.start_with?("w") }
  Moment = Class.new(Time) do
    def <(_other) = true
    def <=(_other) = true
  end
  Text = Class.new(String) do
    def downcase = "lowered"
    def strip = "stripped"
    def to_i = 2
    def to_sym = :dead
  end
  Spelt = Struct.new(:to_s) # rubocop:disable Lint/StructNewOverride
  Links = Class.new(Array) { def [](at) = "-#{at}" }
  Row = Class.new(Hash) { def [](key) = key.name }

  # The same bytes, read as UTF-16.
  def self.wide(text) = text.dup.force_encoding("UTF-16LE")
end
