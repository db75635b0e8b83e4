#include "support/observer.h"

const cc_room_observer *cc_observer;
