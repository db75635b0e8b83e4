# frozen_string_literal: true

# Writes a value out in full, with order and encodings, and the same way on every Ruby.
module Describe
  class << self
    def call(value)
      case value
      when String then "#{value.b.dump.delete_suffix('.dup.force_encoding("ASCII-8BIT")')}/#{value.encoding.name[0, 5]}"
      when Array then "[#{value.map { |item| call(item) }.join(" ")}]"
      when Hash then "{#{value.map { |key, item| "#{call(key)}=#{call(item)}" }.join(" ")}}"
      when Time then "@#{value.to_r}"
      when Symbol, Numeric, Range, true, false, nil then value.inspect
      else object(value)
      end
    end

    def variables(object) = call(object.instance_variables.to_h { |name| [name, object.instance_variable_get(name)] })

    def outcome
      call(yield)
    rescue StandardError => e
      "raised #{e.class}"
    end

    private

    def object(value)
      name = value.class.name.to_s.split("::").last
      "<#{name} #{call(value.instance_variable_get(name == "CreatureInstance" ? :@id : :@name))}>"
    end
  end
end
