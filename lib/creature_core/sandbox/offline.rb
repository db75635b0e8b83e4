# frozen_string_literal: true

# Stands in for the offline flag that Lich lacks. It is loaded ahead of lich.rbw.
require "socket"

module Lich
  module Util
    # Opened early, so that the module below goes ahead of Lich's methods.
    module Update; end
  end
end

Lich::Util.singleton_class.prepend(Module.new do
  def install_gem_requirements(gems, **) = gems.each { |name, wanted| require name if wanted }
end)

Lich::Util::Update.singleton_class.prepend(Module.new do
  def sync_all_repos; end

  def update_core_data_and_scripts(*); end
end)

# In case a later Lich, or a script, has another online call.
loopback_only = ->(host) { host == "127.0.0.1" or raise SocketError, "#{host} is not loopback" }
TCPSocket.prepend(Module.new do
  define_method(:initialize) do |host, *rest, **more|
    return unless loopback_only.call(host)

    super(host, *rest, **more)
  end
end)
Socket.singleton_class.prepend(Module.new do
  define_method(:tcp) { |host, *rest, **more, &block| super(host, *rest, **more, &block) if loopback_only.call(host) }
end)
