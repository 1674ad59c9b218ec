// A phone's gyroscope and accelerometer.

import { call } from "./program.js";

const RADIANS = Math.PI / 180;
// Apple's browsers give the pull of gravity, and the others the push against it.
const GRAVITY_SIGN = navigator.vendor.startsWith("Apple") ? -1 : 1;

// The sensors' axes turn with the phone, and the game's with its screen.
function send(isGyroscope, values, scale, time) {
    if (values.every(Number.isFinite)) {
        const [x, y, z] = values.map((value) => scale * value);
        const angle = (screen.orientation?.angle ?? 0) * RADIANS;
        const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
        call("sense", isGyroscope, x * cosine - y * sine, x * sine + y * cosine, z, time);
    }
}

function sense({ accelerationIncludingGravity: push, rotationRate: spin, timeStamp }) {
    send(false, [push?.x, push?.y, push?.z], GRAVITY_SIGN, timeStamp);
    send(true, [spin?.alpha, spin?.beta, spin?.gamma], RADIANS, timeStamp);
}

// An iPhone puts the question only at a press.
function askPermission() {
    DeviceMotionEvent.requestPermission?.().catch(console.info);
}

export function senseMotion(sensing) {
    const hasSensors = "DeviceMotionEvent" in window && navigator.maxTouchPoints > 0;
    if (sensing && hasSensors) {
        addEventListener("devicemotion", sense);
        addEventListener("touchend", askPermission, { once: true });
    } else {
        removeEventListener("devicemotion", sense);
        removeEventListener("touchend", askPermission);
    }
    return hasSensors;
}
