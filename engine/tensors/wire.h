#pragma once

#include "engine/tensors/messages.h"

#include <cstddef>
#include <functional>

/// Messages as bytes. Both ends run on one machine, so numbers travel as they lie in memory.
namespace pickglass::tensors {

/// Each moves exactly that many bytes, or throws.
using ByteSink = std::function<void(const char*, std::size_t)>;
using ByteSource = std::function<void(char*, std::size_t)>;

void send(Request request, const ByteSink& sink);
void send(Reply reply, const ByteSink& sink);

/// Throw std::runtime_error if the bytes are no message of this version.
Request receiveRequest(const ByteSource& source);
Reply receiveReply(const ByteSource& source);

} // namespace pickglass::tensors
