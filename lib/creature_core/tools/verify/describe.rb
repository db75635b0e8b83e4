# frozen_string_literal: true

module CreatureCore
  module Verify
    # Writes a value out in full, with order and encodings, and the same way on every Ruby.
    module Describe
      class << self
        def call(value)
          case value
          when String then "#{value.b.dump}/#{value.encoding.name[0, 5]}"
          when Array then "[#{value.map { |item| call(item) }.join(" ")}]"
          when Hash then "{#{value.map { |key, item| "#{call(key)}=#{call(item)}" }.join(" ")}}"
          when Time then "@#{value.to_r}"
          when Symbol, Numeric, Range, true, false, nil then value.inspect
          when Module then value.to_s.sub(/0x\h+/, "")
          when Enumerable then collection(value)
          else object(value)
          end
        end

        def variables(object) = call(variables_of(object))

        def variables_of(object) = object.instance_variables.to_h { [_1, object.instance_variable_get(_1)] }

        def outcome
          call(yield)
        rescue StandardError => e
          "raised #{e.class}"
        end

        private

        # A newer Lich may keep a Set or a Struct.
        def collection(value) = "#{call(value.class)}#{call(value.to_a)}"

        def object(value)
          name = value.class.name.to_s.split("::").last
          "<#{name} #{call(value.instance_variable_get(name == "CreatureInstance" ? :@id : :@name))}>"
        end
      end
    end
  end
end
